"""Compares the operations of two documents."""

from collections.abc import Iterator

from .shapes import Comparison, Json, resolve

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")


def breaks(old: Json, new: Json) -> list[str]:
    """A line for each change that can break a client generated from `old`."""
    kept = new["components"]["schemas"]
    found = [f"{name}: schema removed" for name in old["components"]["schemas"] if name not in kept]
    requests, answers = Comparison(old, new, sent=True), Comparison(old, new, sent=False)
    operations = _operations(new)
    for where, before in _operations(old).items():
        after = operations.get(where)
        if after is None:
            found.append(f"{where}: operation removed")
            continue
        # Generators name a method by its id, and its class or module by its tag.
        for key in ("operationId", "tags"):
            if before.get(key) != after.get(key):
                found.append(f"{where}: {key} changed")
        if any(each not in after["security"] for each in before["security"]):
            found.append(f"{where}: security changed")
        found += _parameters(where, before, after, requests)
        found += _body(where, before, after, requests)
        found += _responses(where, before, after, answers)
    return list(dict.fromkeys(found))


def _operations(document: Json) -> dict[str, Json]:
    """Each operation, with what it inherits from its path and from the document."""
    found = {}
    for path, item in document["paths"].items():
        for method in filter(item.__contains__, _METHODS):
            listed = [*item.get("parameters", []), *item[method].get("parameters", [])]
            parameters = [resolve(document, each) for each in listed]
            found[f"{method.upper()} {path}"] = {
                **item[method],
                # Each is one way to call it, and {} is the way without a key.
                "security": item[method].get("security", document.get("security")) or [{}],
                "parameters": {f"{each['in']} {each['name']}": each for each in parameters},
            }
    return found


def _parameters(where: str, before: Json, after: Json, requests: Comparison) -> Iterator[str]:
    old, new = before["parameters"], after["parameters"]
    yield from _members(f"{where} parameter", old, new, requests)
    for name, parameter in new.items():
        if parameter.get("required") and not old.get(name, {}).get("required"):
            yield f"{where} parameter {name}: newly required"


def _body(where: str, before: Json, after: Json, requests: Comparison) -> Iterator[str]:
    old = resolve(requests.old, before.get("requestBody", {}))
    new = resolve(requests.new, after.get("requestBody", {}))
    if new.get("required") and not old.get("required"):
        yield f"{where} body: newly required"
    yield from _members(f"{where} body", old.get("content", {}), new.get("content", {}), requests)


def _responses(where: str, before: Json, after: Json, answers: Comparison) -> Iterator[str]:
    for status in after["responses"]:
        if status.startswith("2") and status not in before["responses"]:
            yield f"{where} {status}: new status of success"
    for status, response in before["responses"].items():
        if status not in after["responses"]:
            yield f"{where} {status}: status removed"
            continue
        old, new = resolve(answers.old, response), resolve(answers.new, after["responses"][status])
        for part in ("content", "headers"):
            yield from _members(f"{where} {status}", old.get(part, {}), new.get(part, {}), answers)


def _members(where: str, old: Json, new: Json, comparison: Comparison) -> Iterator[str]:
    """Media types, headers or parameters: things with a name and a schema."""
    for name, member in old.items():
        if name not in new:
            yield f"{where} {name}: removed"
            continue
        before, after = resolve(comparison.old, member), resolve(comparison.new, new[name])
        yield from comparison.breaks(
            f"{where} {name}", before.get("schema", {}), after.get("schema", {})
        )
