import sys

from referee_client import Referee

url, match_id, invite = sys.argv[1:]
with Referee(url) as referee:
    match = referee.rocket.join_match(match_id, invite)
    while match.wait():
        match.play(match.position.legal_moves[0])
    print(match.outcome)
