"""Where the campaign stands, for a table that has been away a week."""

from collections.abc import Iterator

from pyrules.quiet_night.budget import Tier
from pyrules.quiet_night.endgame import outcome, target
from pyrules.quiet_night.family import Member
from pyrules.quiet_night.state import Phase, State
from pyrules.quiet_night.stories import tiers
from pyrules.words import counted, dice_count, listed


def campaign(state: State) -> Iterator[str]:
    needed = counted(target(state), "success", "successes")
    when = "will need" if state.endgame_is_due else "would now need"
    ended = outcome(state)
    endgame = f"The endgame needed {needed}." if ended else f"The endgame {when} {needed}."
    yield f"The cup holds {dice_count(state.cup)}. {endgame}"
    if state.midgame and not ended:
        yield "This is the midgame: tales of understanding the monsters, and beating them."
    if state.near_monsters:
        yield "Monsters are near."


def problems(member: Member, slot: int, *, triggered: bool) -> str:
    return listed(str(one) for one in member.family[slot].problems if one.triggered is triggered)


def recap(state: State) -> Iterator[str]:
    yield from campaign(state)
    if state.phase is Phase.TELLING:
        won = {tier: state.count(tier, won=True) for tier in Tier}
        title = state.title and f", {state.title}"
        yield f"This is story {state.story:,}{title}. Won so far: {tiers(won)}."
        yield f"Still to come: {tiers(state.to_come)}."
    for member in state.audience:
        facts = [] if member.playing is None else [f"plays {member.hero}, with {member.hand}"]
        facts += ["has a bonus die"] * member.bonus
        dead = listed(member.called(slot) for slot, one in enumerate(member.family) if one.expired)
        facts.append(f"has lost {dead or 'nobody'}")
        yield f"{member.name} {'; '.join(facts)}."
        for slot in member.living:
            if wounds := problems(member, slot, triggered=True):
                yield f"{member.called(slot)} is hurt: {wounds}."
