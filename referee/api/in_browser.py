"""The score routes without a server. The static site's web worker runs this under Pyodide."""

import msgspec

from referee.api.language import language_of
from referee.api.routes import scores
from referee.core.language import speaking
from referee.registry import BUILT_IN
from referee.runtime.encoding import encoded
from referee.server.problems import cause_of, problem

_OPERATIONS = {each.path: each for game in BUILT_IN.values() for each in scores.operations(game)}


def answer(path: str, body: str) -> tuple[int, str]:
    """The status and the JSON with which a server answers this request."""
    try:
        operation = _OPERATIONS[path]
        data = operation.read(body.encode())
        with speaking(language_of(data)):
            return 200, encoded(operation.run, data).decode()
    except Exception as error:
        found = problem(cause_of(error))
        return found["status"], msgspec.json.encode(found).decode()
