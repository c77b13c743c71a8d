.PHONY: sdk released

GENERATOR_VERSION := 7.26.0
GENERATOR := build/openapi-generator-$(GENERATOR_VERSION)

# REFEREE_OPENAPI, in the environment or after the target, names another server's document.
sdk: $(VENV)/.dev ## Build both clients, into openapi/python/dist and openapi/typescript. Needs npm
	$(BIN)/python -m build openapi/python
	cd openapi/typescript && npm pack

client-%: openapi/%/generator.yaml $(GENERATOR)/.done ## Generate a client, such as client-java, into OUT. Needs Java
	JAVA_OPTS=-Dlog.level=error $(GENERATOR)/bin/openapi-generator-cli generate --config $< \
	  --input-spec "$(or $(REFEREE_OPENAPI),openapi/openapi.json)" --output "$(or $(OUT),build/$*)"
	$(if $(wildcard openapi/$*/mends.toml),$(GENERATOR)/bin/python openapi/mend.py openapi/$*/mends.toml "$(or $(OUT),build/$*)")

released: $(VENV)/.dev ## Make openapi.json the released document, unless it breaks a client
	$(BIN)/python -m openapi.compatibility openapi/released.json openapi/openapi.json
	cp openapi/openapi.json openapi/released.json

$(GENERATOR)/.done:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check openapi-generator-cli==$(GENERATOR_VERSION)
	@touch $@
