"""Preparing one protagonist's group at a sitting: five of the workbook's steps, as one move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.pools import Roller
from pyrules.silent_sound.rules import workbook
from pyrules.silent_sound.rules.events import WorkbookWritten
from pyrules.silent_sound.rules.situation import Monster
from pyrules.silent_sound.rules.state import State


@dataclass(frozen=True)
class PrepareAGroup(workbook.WorkbookMove):
    """Write all that mirrors one crime. Whatever is left out stays as it was.

    sketches, harms, wants, forms: as in steps 1, 2, 4 and 7.
    monsters: a `Monster` for any offender, in place of their first. A blank one removes that.
    As fields: who, the protagonist's seat. Then, with N that seat counted from 1, for the Memory:
    memory_N_name, memory_N_about, memory_N_want, memory_N_obstacle and memory_N_form.
    For the Lure: lure_N_name, lure_N_about, lure_N_want, lure_N_obstacle and lure_N_form.
    For the Perpetuator: perpetuator_N_name, perpetuator_N_about, perpetuator_N_victim,
    perpetuator_N_want, perpetuator_N_obstacle, perpetuator_N_form, perpetuator_N_monster and
    perpetuator_N_monster_form.
    For the Rejector: rejector_N_name, rejector_N_about, rejector_N_victim, rejector_N_want,
    rejector_N_obstacle, rejector_N_form, rejector_N_monster and rejector_N_monster_form.
    """

    sketches: tuple[workbook.Sketch, ...] = ()
    harms: tuple[workbook.Harm, ...] = ()
    wants: tuple[workbook.Want, ...] = ()
    forms: tuple[workbook.ShadowForm, ...] = ()
    monsters: tuple[Monster, ...] = ()

    def _steps(self, state: State) -> Iterator[workbook.WorkbookMove]:
        yield workbook.NameOffenders(self.sketches)
        yield workbook.ChooseVictims(self.harms)
        yield workbook.WriteWants(self.wants)
        yield workbook.WriteShadowForms(self.forms)
        sources = [monster.source for monster in state.situation.monsters]
        new = [one for one in self.monsters if one.source not in sources]
        yield from (_written(one, None) for one in new if not _is_blank(one))
        # From the last, so that removing one does not move the others.
        old = {sources.index(one.source): one for one in self.monsters if one.source in sources}
        yield from (_written(old[place], place) for place in sorted(old, reverse=True))

    def objections(self, state: State) -> Iterator[Closed]:
        for step in self._steps(state):
            yield from step.objections(state)

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        for step in list(self._steps(state)):
            state, _ = step.resolve(state, dice)
        return state, [WorkbookWritten()]


def _is_blank(monster: Monster) -> bool:
    return not (monster.in_town or monster.shadow_form)


def _written(monster: Monster, place: int | None) -> workbook.WriteAMonster:
    move = workbook.WriteAMonster(monster.in_town, monster.shadow_form, monster.source, place)
    return replace(move, remove=_is_blank(monster))
