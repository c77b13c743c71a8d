.PHONY: sdk released

sdk: $(VENV)/.dev ## Build both clients, into openapi/python/dist and openapi/typescript. Needs npm
	$(BIN)/python -m build openapi/python
	cd openapi/typescript && npm pack

released: $(VENV)/.dev ## Make openapi.json the released document, unless it breaks a client
	$(BIN)/python -m openapi.compatibility openapi/released.json openapi/openapi.json
	cp openapi/openapi.json openapi/released.json
