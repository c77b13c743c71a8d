"""Type moves, and see board.png: python chat.py SERVER GAME LANGUAGE PLAYER PLAYER..."""

import json
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

server, game, language, *players = sys.argv[1:] if sys.argv[5:] else sys.exit(__doc__)


def post(route: str, **body: object) -> bytes:
    data = json.dumps({"language": language, **body}).encode()
    return bytes(urlopen(f"{server}/v1/games/{game}/{route}", data).read())


def show(answer: bytes) -> str | None:
    position = json.loads(answer)
    Path("board.png").write_bytes(post("picture.png", token=position["token"]))
    print(*(event["text"] for event in position["events"]), position["prompt"], sep="\n")
    return None if position["result"] else str(position["token"])


token = show(post("start", players=players))
while token and (typed := sys.stdin.readline()):
    try:
        token = show(post("moves", token=token, notation=typed))
    except HTTPError as problem:
        print(json.load(problem)["detail"])
