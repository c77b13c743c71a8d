"""A client for the board-game referee. What it sends and gets is in `referee_client.models`."""

from ._async.referee import AsyncReferee
from ._async.rocket import AsyncRocketApi, AsyncRocketGame, AsyncRocketLiveMatch
from ._async.yukon import AsyncYukonApi, AsyncYukonGame, AsyncYukonLiveMatch
from ._keys import new_key
from ._problems import ProblemError, RefereeError, Refusal, TimedOut, Unavailable
from ._sync.referee import Referee
from ._sync.rocket import RocketApi, RocketGame, RocketLiveMatch
from ._sync.yukon import YukonApi, YukonGame, YukonLiveMatch

__all__ = [
    "AsyncReferee",
    "AsyncRocketApi",
    "AsyncRocketGame",
    "AsyncRocketLiveMatch",
    "AsyncYukonApi",
    "AsyncYukonGame",
    "AsyncYukonLiveMatch",
    "ProblemError",
    "Referee",
    "RefereeError",
    "Refusal",
    "RocketApi",
    "RocketGame",
    "RocketLiveMatch",
    "TimedOut",
    "Unavailable",
    "YukonApi",
    "YukonGame",
    "YukonLiveMatch",
    "new_key",
]
