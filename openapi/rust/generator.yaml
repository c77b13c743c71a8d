generatorName: rust
inputSpec: openapi/openapi.json
additionalProperties:
  packageName: referee
  supportAsync: false
templateDir: openapi/rust
files:
  # Written after the generator's own template for a model, and to the same file.
  union.mustache:
    templateType: Model
    destinationFilename: .rs
globalProperties:
  apiTests: false
  modelTests: false
