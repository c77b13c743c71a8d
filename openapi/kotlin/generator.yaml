generatorName: kotlin
inputSpec: openapi/openapi.json
additionalProperties:
  packageName: referee
  groupId: referee
  artifactId: referee-client
  # Without these two, a move needs the fields of every type of move at once.
  serializationLibrary: kotlinx_serialization
  generateOneOfAnyOfWrappers: true
inlineSchemaOptions:
  # Or an enum of numbers, such as `rounding`, would be sent as a string.
  RESOLVE_INLINE_ENUMS: true
globalProperties:
  apiTests: false
  modelTests: false
