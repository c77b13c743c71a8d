"""The OpenAPI document: flask-smorest's, with unions, descriptions and examples added."""

import copy
import inspect
import json
import logging
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from flask_smorest import Api, Blueprint

from referee import __version__
from referee.api.middleware import current_request
from referee.api.openapi.examples import examples
from referee.api.openapi.match_examples import match_examples
from referee.api.openapi.operations import KEY_SCHEME, documented, error_responses, webhook_requests
from referee.api.operation import JSON, Data, Section
from referee.api.query import is_repeated
from referee.api.static_answer import StaticAnswer
from referee.registry import Registry
from schemas import limits
from schemas.base import Input
from schemas.containers import Items, Part, Union
from schemas.webhooks import MatchChanged

_PREFIXES_KEPT = 4
_DESCRIPTION = """\
A stateless referee for board games. Send a game and a move, and get the new position with its \
scoring, or the rule that the move breaks. Each answer lists the legal moves, so a client needs \
no rules. The referee and its boards are unofficial.

Whoever holds a token plays for every seat, can go back, and so can look ahead at the dice. \
Where players do not trust each other, create a match: the referee then keeps the game itself.

In a request, `null` for an optional field is the same as leaving it out, and ids match whatever \
their letter case. Answers may gain fields. The example answers show only three legal moves.\
"""


class _Converter(OpenAPIConverter):
    def init_attribute_functions(self) -> None:
        super().init_attribute_functions()  # type: ignore[no-untyped-call]
        self.attribute_functions.append(self.refine)

    def init_parameter_attribute_functions(self) -> None:
        super().init_parameter_attribute_functions()
        self.parameter_attribute_functions.append(self.list_style)

    def refine(self, field: Any, ret: Data, **_: Any) -> Data:
        if isinstance(field, Union):
            return self._union(field)
        if isinstance(field, Part) and "allOf" in ret:  # 3.1 allows a description beside $ref.
            return dict(ret.pop("allOf")[0])
        if ret.get("maximum") == limits.INT32:  # Go's generator fails on some bounds this large.
            del ret["maximum"]
            if ret["minimum"] < 0:
                del ret["minimum"]
        return {}

    def list_style(self, field: Any, **_: Any) -> Data:
        return {"explode": is_repeated(field)} if isinstance(field, Items) else {}

    def _union(self, field: Union) -> Data:
        components = self.spec.components
        if field.title not in components.schemas:
            refs = {
                tag: self.resolve_nested_schema(member)["$ref"]  # type: ignore[no-untyped-call]
                for tag, member in field.members.items()
            }
            union = {
                "description": field.metadata["description"],
                "oneOf": [{"$ref": ref} for ref in refs.values()],
                "discriminator": {"propertyName": "type", "mapping": refs},
            }
            components.schema(field.title, union)
        named = {"$ref": f"#/components/schemas/{field.title}"}
        return {"anyOf": [named, {"type": "null"}]} if field.allow_none else named

    def schema2jsonschema(self, schema: Any) -> Data:
        described: Data = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        if not isinstance(schema, Input):
            described.pop("additionalProperties", None)
        return {"description": inspect.getdoc(schema), **described}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None


def _described(sections: Sequence[Section]) -> Data:
    """On an app of its own, so that no start of a server has to wait for it."""
    app = Flask(__name__)
    app.config.update(API_TITLE="referee", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    info = {"description": _DESCRIPTION, "license": {"name": "MIT", "identifier": "MIT"}}
    api = _Api(app, spec_kwargs={"marshmallow_plugin": _Plugin(), "info": info})
    for name, response in error_responses().items():
        api.spec.components.response(name, response)
    api.spec.components.security_scheme("key", KEY_SCHEME)
    api.spec.components.schema(MatchChanged.__name__, schema=MatchChanged)
    for section in sections:
        blueprint = Blueprint(section.name, __name__, description=section.description)
        for each in section.operations:
            view = blueprint.doc(**documented(each))(lambda: None)
            blueprint.route(each.path, methods=[each.method], endpoint=each.id)(view)
        api.register_blueprint(blueprint)
    spec: Data = copy.deepcopy(api.spec.to_dict())
    return spec


def add_document(app: Flask, sections: Sequence[Section], registry: Registry) -> None:
    whole = cache(lambda: _with_examples(_described(sections), registry))

    @lru_cache(_PREFIXES_KEPT)
    def under(prefix: str) -> StaticAnswer:
        servers = {"servers": [{"url": prefix}]} if prefix else {}
        text = json.dumps(whole() | servers, indent=2, ensure_ascii=False) + "\n"
        return StaticAnswer(text.encode(), cache_control="no-cache")

    app.add_url_rule("/openapi.json", "openapi", lambda: under(current_request().prefix).response())


def _with_examples(spec: Data, registry: Registry) -> Data:
    for unused in ("Error", "PaginationMetadata"):  # flask-smorest's own.
        del spec["components"]["schemas"][unused]
    by_id: Data = {}
    for path in spec["paths"].values():
        path.pop("parameters", None)  # Each operation describes its own.
        by_id |= {operation["operationId"]: operation for operation in path.values()}
    for game in registry.values():
        try:
            made = [*examples(game), *match_examples(game)]
        except Exception:  # One plug-in's fault must not cost every game its document.
            logging.getLogger("referee").exception("The document has no examples of %s.", game.id)
            continue
        for id, request, answer in made:
            if "requestBody" in by_id[id]:
                by_id[id]["requestBody"]["content"][JSON]["example"] = request
            for parameter in by_id[id].get("parameters", ()):
                if request and parameter["name"] in request:
                    parameter["example"] = request[parameter["name"]]
            (success,) = next(iter(by_id[id]["responses"].values()))["content"].values()
            success["example"] = answer
    spec["webhooks"] = webhook_requests()
    return {k: spec[k] for k in ("openapi", "info", "tags", "paths", "webhooks", "components")}
