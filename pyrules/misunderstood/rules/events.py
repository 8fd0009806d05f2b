"""What can happen in Misunderstood. People are given by seat."""

from dataclasses import dataclass
from enum import StrEnum

from pyrules.misunderstood.rules.state import Mode, Scene, Stat
from pyrules.rules.events import Event, Narrates


class Telling(StrEnum):
    """What someone `Narrates`."""

    SUCCESS = "success"
    SHARED_SUCCESS = "shared-success"
    SUBVERSION = "subversion"
    FAILURE = "failure"
    SHARED_FAILURE = "shared-failure"
    CROSS_PURPOSES = "cross-purposes"
    VENTING = "venting"
    EXITS = "exits"
    RECOGNITION = "recognition"
    FOLLOWING = "following"
    STILL_MISUNDERSTOOD = "still-misunderstood"
    BREAK_UP = "break-up"
    MOVING_ON = "moving-on"
    ALONE = "alone"


@dataclass(frozen=True)
class BidWon(Event):
    player: int
    bid: int


@dataclass(frozen=True)
class Wagered(Event):
    """Opens the events of every scene that is rolled."""

    player: int
    scene: Scene
    wager: int
    stat: Stat
    adversary: int


@dataclass(frozen=True)
class Helped(Event):
    friend: int
    dice: int


@dataclass(frozen=True)
class Subverted(Event):
    friend: int
    stat: Stat


@dataclass(frozen=True)
class Won(Event):
    """With no `player`, the World won. Any `totals` begin with the winner's."""

    player: int | None
    totals: tuple[int, ...] = ()


@dataclass(frozen=True)
class WorldGrew(Event):
    dice: int


@dataclass(frozen=True)
class WorldShrank(Event):
    dice: int


@dataclass(frozen=True)
class WorldStands(Event):
    dice: int


@dataclass(frozen=True)
class Understood(Event):
    player: int
    points: int


@dataclass(frozen=True)
class Spent(Event):
    player: int
    friend: int
    points: int
    left: int


@dataclass(frozen=True)
class HighestStatBarred(Event):
    player: int


@dataclass(frozen=True)
class ReachedOut(Event):
    """Everyone sees this, so it never holds the mode: only whether it is sealed or a coin."""

    player: int
    friend: int
    sealed: bool


@dataclass(frozen=True)
class Replied(Event):
    """While the coin is still hidden."""

    friend: int
    reply: Stat


@dataclass(frozen=True)
class Revealed(Event):
    mode: Mode
    reply: Stat


@dataclass(frozen=True)
class FriendshipChanged(Event):
    """By one point, on `player`'s own sheet."""

    player: int
    friend: int
    rose: bool
    now: int


@dataclass(frozen=True)
class Welcomed(Event):
    """A latecomer's Friendship each way, and the dice that the World gains."""

    player: int
    friendship: int
    dice: int


@dataclass(frozen=True)
class WorldFell(Event):
    GRAVE = True


@dataclass(frozen=True)
class Disbanded(Event):
    GRAVE = True

    culprit: int


@dataclass(frozen=True)
class MayFollow(Narrates):
    """An epilogue whose teller may take up the interest of any one of these `leaders`."""

    leaders: tuple[int, ...] = ()
