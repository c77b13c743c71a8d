SwaggerUIBundle({
  url: new URL("../openapi.json", document.currentScript.src).pathname,
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0, // Drawing every schema at the start takes seconds.
  validatorUrl: null, // The default sends the document to another host.
});
