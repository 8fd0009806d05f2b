"""Our decisions where a game's text is silent or disagrees with itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Ruling:
    """`choices` maps each value that a table may select to its label, the default first."""

    id: str
    title: str
    choices: Mapping[str, str] = field(default_factory=dict)
    house: bool = False

    @property
    def default(self) -> str:
        return next(iter(self.choices))


@dataclass(frozen=True)
class Rulings:
    """What one table has settled. Any other ruling stands at its default."""

    chosen: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, ruling: Ruling) -> str:
        return self.chosen.get(ruling.id, ruling.default)

    def __contains__(self, ruling: Ruling) -> bool:
        return ruling.id in self.chosen

    def choose(self, ruling: Ruling, value: str) -> "Rulings":
        return Rulings({**self.chosen, ruling.id: value})
