import sys

from referee_client import Referee
from referee_client.models import RocketSetup, YukonFinalCounts, YukonOwner, YukonSetup

with Referee(sys.argv[1]) as referee:
    rocket = referee.rocket.start(RocketSetup(players=["Ann", "Bob"]))
    while not rocket.over:
        rocket.play(rocket.position.legal_moves[0])
    yukon = referee.yukon.start(YukonSetup(players=["Ann", "Bob"]))
    while not yukon.over:
        yukon.play(yukon.suggest(level="easy")[0].move)
    print(rocket.position.result, yukon.position.result, sep="\n")

    table = [YukonOwner(name="Ann", claims=[1, 6]), YukonOwner(name="Bob", claims=[4])]
    print("At the table:", referee.yukon.score_final(YukonFinalCounts(players=table)).winners)
