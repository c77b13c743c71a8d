generatorName: swift6
inputSpec: openapi/openapi.json
additionalProperties:
  projectName: Referee
  responseAs: AsyncAwait
globalProperties:
  apiTests: false
  modelTests: false
