"""The beats of a challenge, of its ways out, and of a signal."""

from fractions import Fraction

from pyrules.quiet_night.rules.attempts import USUAL_DICE, Attempt, Attempting, why_not_help
from pyrules.quiet_night.rules.book import COMMUNICATION
from pyrules.quiet_night.rules.challenges import Challenge
from pyrules.quiet_night.rules.failing import Plight
from pyrules.quiet_night.rules.family import ROLLED_STATS, Member, Stat
from pyrules.quiet_night.rules.moves import BARD
from pyrules.quiet_night.rules.remedies import Rescue, Sacrifice, Trigger
from pyrules.quiet_night.rules.scenes import Communicate, why_not_signal_to
from pyrules.quiet_night.rules.state import State
from pyrules.quiet_night.rules.successes import Stakes
from pyrules.quiet_night.script.options import (
    fittest_first,
    heroes,
    most_dice,
    saves_dice,
    stats,
    untriggered,
)
from pyrules.quiet_night.wording.scene import DEED, HELP, LAST_DEED, RESCUE, SIGNAL, TROUBLE
from pyrules.quiet_night.wording.standing import who_they_were
from pyrules.rules.state import Role
from pyrules.script.fields import Option
from pyrules.script.form import Form
from pyrules.words import dice_count

_NEAR_MONSTERS = {
    "asked": "Monsters are near. Help that is asked for needs a signal first.",
    "all": "Monsters are near. All help needs a signal first.",
}


def challenge(move: type[Challenge], state: State, form: Form) -> Challenge:
    form.beat(
        BARD,
        "Bard, what stood in the way, and who faced it?",
        part=TROUBLE,
        ideas=f"{move.TIER}-challenges",
        lead="The trouble was that",
    )
    unsaid = most_dice(state, ROLLED_STATS)
    who = form.choice("who", "Who faces it?", fittest_first(state, move, ROLLED_STATS), unsaid)
    member = state.audience[who]
    form.beat(
        who,
        f"{state.who(who).player}, what did {member.hero} do?",
        part=DEED,
        ideas="deeds",
        lead=member.hero,
    )
    if member.character.skills:
        form.remark(f"Known for: {member.character.skills}")
    if Plight(move.TIER, len(member.character.potential), state.rulings).doomed:
        them = member.who(member.slot).them
        form.warn(
            f"{member.hero} dies on a failure, unless someone saves {them}. "
            "To risk only a wound, go back and pick “Highlight a problem”."
        )
    stat = _ask_stat(form, member, small=True)
    dice, bonus = _ask_dice(state, form, Attempt(who, stat)), _ask_bonus(state, form, who)
    helper = _ask_helper(state, form, Attempt(who, stat, dice, bonus=bonus))
    return move(who, stat, dice, helper, bonus)


def rescue(state: State, form: Form) -> Rescue:
    roller, stat = state.failing.seat, state.failing.stat.other
    form.beat(roller, f"{state.who(roller).player}, who might have saved the day?")
    rescuers = fittest_first(state, Rescue, [stat])
    who = form.choice("who", f"Who tries {stat}?", rescuers, most_dice(state, [stat]))
    hero = state.audience[who].hero
    cue = f"{state.who(who).player}, what did {hero} try?"
    form.beat(who, cue, part=RESCUE, ideas="deeds", lead=f"Then {hero}")
    dice, bonus = _ask_dice(state, form, Attempt(who, stat)), _ask_bonus(state, form, who)
    return Rescue(who, dice, _ask_helper(state, form, Attempt(who, stat, dice, bonus=bonus)), bonus)


def trigger(state: State, form: Form) -> Trigger:
    member = state.audience[state.failing.seat]
    form.beat(
        state.failing.seat, f"{state.who(state.failing.seat).player}, what befell {member.hero}?"
    )
    return Trigger(form.choice("problem", "Which comes true?", untriggered(member), commits=True))


def sacrifice(state: State, form: Form) -> Sacrifice:
    form.beat(Role.TABLE, "Who stepped forward?", volunteers="I step forward")
    who = form.choice("who", "Who gives their life?", heroes(state, Sacrifice))
    member = state.audience[who]
    form.beat(
        who,
        f"{state.who(who).player}, what was the last thing that {member.hero} did?",
        part=LAST_DEED,
        ideas="last-deeds",
        lead=f"At the last, {member.hero}",
    )
    if not member.character.name:
        form.remark("First tell us who they were.")
    elif remembered := who_they_were(member):
        form.remark(remembered)
    form.warn(f"{member.hero} will die.")
    if len(member.living) == 1:
        form.warn(f"This is the last of {member.name}’s family. It brings on the endgame.")
    stat = _ask_stat(form, member)
    helper = _ask_helper(state, form, Attempt(who, stat, sacrifice=True))
    # Nobody else's tap gives their life.
    _turn_to_the_roller(state, form, who)
    return Sacrifice(who, stat, helper, _ask_bonus(state, form, who))


def communicate(state: State, form: Form) -> Communicate:
    form.beat(Role.TABLE, "Who needed to be understood?", volunteers="I signal")
    who = form.choice("who", "Who signals?", heroes(state, Communicate))
    hero = state.audience[who].hero
    cue = f"{state.who(who).player}, how did {hero} ask without a sound?"
    form.beat(who, cue, part=SIGNAL, ideas="signals", lead=f"Without a sound, {hero}")
    form.follow("asked", after=["who"])
    others = [
        Option(seat, other.hero, other.name, why_not_signal_to(state, seat, who))
        for seat, other in _others(state, who).items()
    ]
    form.beat(who, f"{state.who(who).player}, who was meant to understand?", "who they asked")
    asked = form.choice("asked", "To", others)
    _turn_to_the_roller(state, form, who)
    dice = _ask_dice(state, form, Attempt(who, Stat.CLEVER))
    return Communicate(who, asked, dice, _ask_bonus(state, form, who))


def _others(state: State, who: int) -> dict[int, Member]:
    return {seat: state.audience[seat] for seat in state.playing if seat != who}


def _ask_stat(form: Form, member: Member, *, small: bool = False) -> Stat:
    strongest = max(ROLLED_STATS, key=lambda stat: member.hand[stat])
    return form.choice("stat", "With", stats(member, ROLLED_STATS), strongest, small=small)


def _ask_dice(state: State, form: Form, attempt: Attempt) -> int | None:
    if not attempt.chooses_dice(state):
        return None
    low, high = attempt.fewest_and_most(state)
    form.follow("dice", after=["who", "stat"])
    member, saving = state.audience[attempt.who], saves_dice(state, attempt.who)
    usual, other = attempt.own_dice(state), member.hand[attempt.stat.other]
    dice = form.number("dice", "Dice to spend", usual, low=low, high=high, small=True)
    if saving and dice and (left := high - dice + other) <= USUAL_DICE:
        form.warn(f"That leaves {member.hero} {dice_count(left)} for the last, lethal challenge.")
    return dice


def _ask_bonus(state: State, form: Form, roller: int) -> bool:
    member = state.audience[roller]
    form.follow("bonus", after=["who"])
    return member.bonus and form.toggle("bonus", f"Use {member.name}’s bonus die", small=True)


def _ask_helper(state: State, form: Form, attempt: Attempt) -> int | None:
    """The answer rolls the dice, and so shows its odds, unless the roll is a sacrifice."""

    def option(seat: int | None, label: str, hint: str = "") -> Option[int | None]:
        def chance() -> Fraction:
            dice = attempt._replace(helper=seat).pool(state).dice
            return attempt.stakes(state).odds(dice)["success"]

        closed = None if seat is None else why_not_help(state, seat, attempt.who)
        return Option(
            seat, label, hint, closed, chance=None if closed or attempt.sacrifice else chance
        )

    options = [option(None, "Nobody", "" if attempt.sacrifice else "just roll")]
    options += [
        option(seat, other.hero, f"help {other.hand.help}")
        for seat, other in _others(state, attempt.who).items()
    ]
    hint = _NEAR_MONSTERS[state.rulings[COMMUNICATION]] if state.near_monsters else ""
    # With nobody to help, a box for words would keep a card that is otherwise skipped.
    form.beat(
        Role.TABLE,
        f"Who helped {state.audience[attempt.who].hero}, and how?",
        "help",
        part=HELP if options[1:] else None,
        ideas="help",
        volunteers="I help",
        lead="To help, someone",
        among=(attempt.who,),  # "Nobody" rolls their dice, and ends the others' chance.
    )
    form.follow("helper", after=["who", "stat"])
    return form.choice("helper", "Who lends a die?", options, hint=hint)


def at_the_roll(state: State, move: Attempting, form: Form) -> None:
    attempt = move.attempt(state)
    _caution(state, form, attempt)
    show_odds(form, attempt.stakes(state), attempt.pool(state).dice)


def once_help_is_settled(state: State, move: Attempting, form: Form) -> None:
    """Nothing is left to choose, so the roll shares the card that asks for help."""
    if _others(state, move.who):
        _caution(state, form, move.attempt(state))
    else:
        _turn_to_the_roller(state, form, move.who)
        at_the_roll(state, move, form)


def _turn_to_the_roller(state: State, form: Form, who: int) -> None:
    form.beat(who, f"{state.who(who).player}, how did it go?")


def _caution(state: State, form: Form, attempt: Attempt) -> None:
    stakes, pool = attempt.stakes(state), attempt.pool(state)
    if pool.dice < stakes.fewest_successes:
        form.warn(
            f"With {dice_count(pool.dice)}, this cannot work. There is still time to go back."
        )
    elif stakes.penalty:
        form.remark(f"{pool.label} is hurt, and needs two successes.")


def show_odds(form: Form, stakes: Stakes, dice: int) -> None:
    form.odds({"success": "It works"}, lambda: stakes.odds(dice))
