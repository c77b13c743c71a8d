generatorName: dart
inputSpec: openapi/openapi.json
additionalProperties:
  pubName: referee
  # Leaves out of a request what is not given.
  useOptional: true
inlineSchemaOptions:
  # Or an optional enum of numbers would not compile.
  RESOLVE_INLINE_ENUMS: true
templateDir: openapi/dart
globalProperties:
  apiTests: false
  modelTests: false
