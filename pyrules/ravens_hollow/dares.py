"""Attempting a demand: what may be borrowed, and what comes of it."""

from enum import StrEnum
from typing import NamedTuple

from pyrules.fields import Closed, Option
from pyrules.ravens_hollow.rolls import Verdict
from pyrules.ravens_hollow.rules import ADULT_TIE, EXACTLY_TEN, UNCLAIMED_TOTAL, Rule
from pyrules.ravens_hollow.state import Borrowed
from pyrules.report import Report
from pyrules.words import dice_count

LOANS = {
    Borrowed.NONE: "Nothing",
    Borrowed.ADULT: "An adult die",
    Borrowed.RAVEN: "A raven die",
    Borrowed.BOTH: "One of each",
}
_LOAN_HINTS = {
    Borrowed.NONE: "failing is the end",
    Borrowed.ADULT: "failing costs a die",
    Borrowed.RAVEN: "describe it watching; failing costs a die",
    Borrowed.BOTH: "failing costs two dice",
}
AGAINST_ADULTS = (Borrowed.NONE, Borrowed.RAVEN)


class Result(StrEnum):
    SURVIVES = "survives"
    SUCCEEDS = "succeeds"
    RESCUED = "rescued"
    DIES = "dies"
    EXILED = "exiled"
    TIE = "tie"


def why_not_borrow(loan: Borrowed, owned: int, *, adults: int, ravens: int) -> Closed | None:
    if loan.adults > adults:
        return Closed("There are no adults left to lend one.", Rule.BORROW, firm=True)
    if loan.ravens > ravens:
        return Closed("The ravens have no die to lend.", Rule.BORROW, firm=True)
    if loan.dice > owned:
        reason = f"That needs {dice_count(loan.dice)} of your own, to pay if you fail."
        return Closed(reason, Rule.BORROW, firm=True)
    return None


def loan_option(loan: Borrowed, closed: Closed | None = None) -> Option[Borrowed]:
    return Option(loan, LOANS[loan], _LOAN_HINTS[loan], closed)


class Dare(NamedTuple):
    child: str
    bully: str
    owned: int
    borrowed: Borrowed

    def tell_against_self(self, report: Report, verdict: Verdict) -> Result:
        verdict.show(report)
        rounds = verdict.rolled.rounds if verdict.rolled else ()
        if any(roll.total == UNCLAIMED_TOTAL for ((_, roll),) in rounds):
            report.cite(EXACTLY_TEN)
        if verdict.won is None:
            report.say("Exactly ten. Roll again.")
            return Result.TIE
        if verdict.won:
            report.say(f"{self.child} survives{verdict.score}.")
            self._tell_free_loan(report)
            report.narrate(f"{self.child} narrates the feat. {self.bully} narrates a reaction.")
            return Result.SURVIVES
        if self.borrowed is Borrowed.NONE:
            report.say(f"{self.child} dies{verdict.score}.")
            tell_raven_player(report, self.child, self.owned)
            report.narrate(f"{self.child} narrates the death. {self.bully} gets no reaction.")
            return Result.DIES
        report.say(f"{self.child} fails{verdict.score}, and is rescued.")
        self._tell_payment(report)
        if self.borrowed.adults:
            report.narrate(f"{self.child} narrates an adult stepping in, and the punishment.")
        if self.borrowed.ravens:
            report.narrate(
                f"{self.child} narrates the raven stepping in. "
                f"{self.bully} picks the piece of clothing that it steals."
            )
        return Result.RESCUED

    def tell_against_adults(self, report: Report, verdict: Verdict, *, last: bool) -> Result:
        """`last` is whether the adults own a single die."""
        verdict.show(report)
        if verdict.tied:
            report.cite(ADULT_TIE)
        if verdict.won:
            report.say(f"{self.child} gets away with it{verdict.score}, and takes an adult die.")
            self._tell_free_loan(report)
            if last:
                report.say("That was their last. The children are Orphans, and may now attack.")
            victims = "the calamity that kills every adult" if last else "an adult’s death"
            report.narrate(f"{self.child} narrates the deed, and {victims}.")
            return Result.SUCCEEDS
        if self.borrowed is Borrowed.NONE:
            report.say(f"{self.child} is caught{verdict.score}, and sent away.")
            tell_raven_player(report, self.child, self.owned)
            report.narrate(f"{self.child} narrates where to. {self.bully} gets no reaction.")
            return Result.EXILED
        report.say(f"{self.child} fails{verdict.score}, but is not caught.")
        self._tell_payment(report)
        report.narrate(f"{self.child} narrates how the raven foils the deed. It steals nothing.")
        return Result.RESCUED

    def _tell_free_loan(self, report: Report) -> None:
        if self.borrowed is not Borrowed.NONE:
            report.say("What was borrowed goes back, at no cost.")

    def _tell_payment(self, report: Report) -> None:
        piles = {Borrowed.ADULT: "the adults", Borrowed.RAVEN: "the ravens"}
        report.say(
            f"What was borrowed goes back. {self.child} also pays a die to "
            f"{piles.get(self.borrowed, 'each pile')}, and has "
            f"{dice_count(self.owned - self.borrowed.dice)} left."
        )


def tell_raven_player(report: Report, child: str, owned: int) -> None:
    report.say(f"{child} becomes a Raven Player, and the ravens gain {dice_count(owned)}.")
