generatorName: go
inputSpec: openapi/openapi.json
additionalProperties:
  packageName: referee
  # A package within your own module.
  withGoMod: false
  # Tells moves and events apart by `type`.
  useOneOfDiscriminatorLookup: true
  # Tolerates the fields that a newer server adds.
  disallowAdditionalPropertiesIfNotPresent: false
  # Or the constants of two enums would clash.
  enumClassPrefix: true
globalProperties:
  apiTests: false
  modelTests: false
