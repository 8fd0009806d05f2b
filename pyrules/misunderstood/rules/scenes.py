"""The two scenes that roll dice: Taking on the World, and Friendship."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from pyrules.limits import MAX_DICE
from pyrules.misunderstood.rules.book import HIGHEST_STAT_TIE, LEAST_WAGER, USUAL_WAGER, Rule
from pyrules.misunderstood.rules.contest import Cast, Contest
from pyrules.misunderstood.rules.events import (
    Helped,
    HighestStatBarred,
    Spent,
    Subverted,
    Wagered,
    WorldStands,
)
from pyrules.misunderstood.rules.state import RolledBefore, Scene, Side, Stat, State
from pyrules.misunderstood.rules.turns import (
    ChooseAScene,
    end_turn,
    guests,
    having_played,
    is_barred,
    is_excused,
    newly_stranded,
    why_not_invite,
)
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.events import Event, Ruled
from pyrules.rules.pools import Roller
from pyrules.rules.rulings import Ruling
from pyrules.rules.seats import COMING_AND_GOING


def wager_limits(state: State) -> tuple[int, int]:
    most = min(state.world, MAX_DICE)
    return min(max(LEAST_WAGER, state.bid), most), most


def usual_wager(state: State) -> int:
    least, most = wager_limits(state)
    return max(least, min(USUAL_WAGER, most))


def adversaries(state: State, friend: int | None) -> list[int]:
    """If nobody volunteers, it is the first of these."""
    return [seat for seat in state.others if seat != friend]


def why_not_roll(state: State, stat: Stat) -> Closed | None:
    highest = state.actor.stats.highest
    # A correction can make all three stats level, which would leave nothing to roll.
    if is_barred(state, state.turn) and stat in highest and len(highest) < len(Stat):
        return Closed(f"{state.actor.name} rolled their highest stat last time.", Rule.HIGHEST_STAT)
    return None


def best_stat(state: State) -> Stat:
    allowed = (stat for stat in Stat if not why_not_roll(state, stat))
    return max(allowed, key=lambda stat: state.actor.stats[stat])


def helping_dice(state: State, friend: int) -> int:
    return state.players[friend].friendship[state.turn]


def most_to_spend(state: State, friend: int) -> int:
    return state.actor.friendship[friend]


@dataclass(frozen=True)
class RolledScene(ChooseAScene):
    """A choice that is left as None is the usual one."""

    wager: int | None = None
    stat: Stat | None = None
    adversary: int | None = None

    @abstractmethod
    def contest(self, state: State, /) -> Contest: ...

    def second_player(self, _state: State, /) -> int | None:
        return None

    def chosen_stat(self, state: State) -> Stat:
        return self.stat or best_stat(state)

    def unaided(self, state: State) -> Contest:
        """The stat against the wager, before a friend takes a side."""
        friend = self.second_player(state)
        adversary = adversaries(state, friend)[0] if self.adversary is None else self.adversary
        wager = usual_wager(state) if self.wager is None else self.wager
        dice = state.actor.stats[self.chosen_stat(state)]
        return Contest(Cast(state.turn, adversary, friend), dice, wager, 0, state.rulings)

    def objections(self, state: State) -> Iterator[Closed]:
        contest, (least, most) = self.unaided(state), wager_limits(state)
        if not least <= contest.wager <= most:
            yield Closed(f"The wager is from {least:,} to {most:,} dice.", Rule.WAGER, firm=True)
        if contest.cast.adversary not in adversaries(state, contest.cast.friend):
            reason = "The Adversary is a player who is here, and not already in the scene."
            yield Closed(reason, Rule.ADVERSARY, firm=True)
        if closed := why_not_roll(state, self.chosen_stat(state)):
            yield closed

    def rulings(self, state: State) -> list[Ruling]:
        barred = [stat for stat in Stat if why_not_roll(state, stat)]
        return [HIGHEST_STAT_TIE] if len(barred) > 1 else []

    def odds(self, state: State) -> dict[str, Fraction]:
        return self.contest(state).odds()

    def roll(self, state: State, dice: Roller, *friends_part: Event) -> Resolved[State]:
        contest, stat = self.contest(state), self.chosen_stat(state)
        actor, adversary, friend = contest.cast
        events = [Wagered(actor, self.SCENE, contest.wager, stat, adversary), *friends_part]
        if is_excused(state, actor):
            events.append(Ruled(COMING_AND_GOING))
        winner, rolled = contest.roll(state.names, dice)
        payoff = contest.payoff(winner)
        state = replace(state, world=state.world + payoff.world_change)
        state = state.with_understanding(actor, payoff.actor)
        if friend is not None:
            state = state.with_understanding(friend, payoff.friend)
        rolled_highest = stat in state.actor.stats.highest
        last_roll = RolledBefore(contest.wager, adversary, friend, contest.seat_of(winner))
        player = replace(state.actor, rolled_highest=rolled_highest, last_roll=last_roll)
        state = state.with_player(actor, player)
        return state, [*events, *rolled, WorldStands(state.world)]


class TakeOnTheWorld(RolledScene):
    """A scene about your interest, faced alone.

    wager: how many World dice to face; 3 if you do not say.
    adversary: the seat that gets in your way; or else the next.
    stat: pain, get or wtf; or else the best that you may roll.
    Real dice: actor_faces and world_faces, or just won="actor" or "world".
    """

    SCENE = Scene.WORLD

    def contest(self, state: State) -> Contest:
        return self.unaided(state)

    def would_strand(self, state: State) -> list[int]:
        return newly_stranded(state, having_played(state, self.SCENE))

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        state, events = self.roll(state, dice)
        return end_turn(state, self.SCENE, *events)


@dataclass(frozen=True)
class BringAFriend(RolledScene):
    """A scene about the rest of life, with a friend who helps or subverts you.

    wager: how many World dice to face; 3 if you do not say.
    friend: the seat that you invite; or else the next that you can.
    adversary: the seat that gets in your way; or else the next that is free.
    stat: pain, get or wtf; or else the best that you may roll.
    side: whether the friend will help or subvert.
    subverter_stat: the stat that they subvert with.
    spend: the Friendship that you spend on dice against a subverter.
    Real dice: actor_faces, subverter_faces and world_faces, or just won= the name of one.
    """

    SCENE = Scene.FRIENDSHIP

    friend: int | None = None
    side: Side = Side.HELP
    subverter_stat: Stat = Stat.PAIN
    spend: int = 0

    def second_player(self, state: State) -> int:
        return (guests(state) or state.others)[0] if self.friend is None else self.friend

    def objections(self, state: State) -> Iterator[Closed]:
        friend = self.second_player(state)
        if closed := why_not_invite(state, friend):
            yield closed
        yield from super().objections(state)
        if self.spend and self.side is Side.HELP:
            yield Closed("Friendship is spent only against a subverter.", Rule.SPEND, firm=True)
        if friend in state.others and self.spend > (most := most_to_spend(state, friend)):
            reason = f"{state.actor.name} has only {most:,} Friendship with them to spend."
            yield Closed(reason, Rule.SPEND, firm=True)

    def contest(self, state: State) -> Contest:
        contest, friend = self.unaided(state), self.second_player(state)
        if self.side is Side.HELP:
            return contest._replace(actor=contest.actor + helping_dice(state, friend))
        subverter = state.players[friend].stats[self.subverter_stat]
        return contest._replace(actor=contest.actor + self.spend, subverter=subverter)

    def would_strand(self, state: State) -> list[int]:
        spent = state.with_friendship(state.turn, self.second_player(state), -self.spend)
        return newly_stranded(state, having_played(spent, self.SCENE))

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        actor, friend = state.turn, self.second_player(state)
        if self.side is Side.HELP:
            state, rolled = self.roll(state, dice, Helped(friend, helping_dice(state, friend)))
        else:
            state, rolled = self.roll(state, dice, Subverted(friend, self.subverter_stat))
        events = list(rolled)
        if self.spend:
            state = state.with_friendship(actor, friend, -self.spend)
            events.append(Spent(actor, friend, self.spend, state.actor.friendship[friend]))
        if state.actor.rolled_highest and state.world:
            events.append(HighestStatBarred(actor))
        return end_turn(state, self.SCENE, *events)
