"""A client for the board-game referee. What it sends and gets is in `referee_client.models`."""

from ._async.referee import AsyncReferee
from ._async.rocket import AsyncRocketApi, AsyncRocketGame
from ._async.yukon import AsyncYukonApi, AsyncYukonGame
from ._problems import ProblemError, RefereeError, Refusal, TimedOut, Unavailable
from ._sync.referee import Referee
from ._sync.rocket import RocketApi, RocketGame
from ._sync.yukon import YukonApi, YukonGame

__all__ = [
    "AsyncReferee",
    "AsyncRocketApi",
    "AsyncRocketGame",
    "AsyncYukonApi",
    "AsyncYukonGame",
    "ProblemError",
    "Referee",
    "RefereeError",
    "Refusal",
    "RocketApi",
    "RocketGame",
    "TimedOut",
    "Unavailable",
    "YukonApi",
    "YukonGame",
]
