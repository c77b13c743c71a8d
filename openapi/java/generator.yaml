generatorName: java
inputSpec: openapi/openapi.json
library: native
additionalProperties:
  groupId: referee
  artifactId: referee-client
  invokerPackage: referee
  apiPackage: referee.api
  modelPackage: referee.model
  # Or it would send `"list_moves": []` unasked, and get no legal moves.
  containerDefaultToNull: true
  # Tells moves and events apart by `type`.
  useOneOfDiscriminatorLookup: true
  # With these three, Jackson and Jakarta's annotations are all that it needs.
  openApiNullable: false
  dateLibrary: legacy
  useJakartaEe: true
  supportUrlQuery: false
globalProperties:
  apiTests: false
  modelTests: false
