generatorName: csharp
inputSpec: openapi/openapi.json
additionalProperties:
  packageName: Referee
inlineSchemaOptions:
  # Or a request that leaves out an enum, such as `dice`, would throw.
  RESOLVE_INLINE_ENUMS: true
templateDir: openapi/csharp
files:
  # Written after the generator's own template for a model, and to the same file.
  union.mustache:
    templateType: Model
    destinationFilename: .cs
  EnumSpelling.cs:
    folder: src/Referee/Client
globalProperties:
  apiTests: false
  modelTests: false
