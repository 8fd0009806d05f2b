"""Our decisions where a game's text is silent or disagrees with itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar, overload

Reading = TypeVar("Reading", bound=str)


@dataclass(frozen=True, eq=False)
class Ruling:
    """Only a `Selectable` has `choices`: each reading with its label, the default first.

    A `secret` one bears only on what the GM prepares, so choosing it leaves no trace for the rest.
    """

    id: str
    title: str
    choices: Mapping[str, str] = field(default_factory=dict)
    house: bool = False
    secret: bool = False

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class Selectable(Ruling, Generic[Reading]):
    """Made as `Selectable[Literal["out", "in"]](…)`, so that a misspelt reading fails mypy."""

    def __init__(
        self,
        ruling_id: str,
        title: str,
        choices: Mapping[Reading, str],
        *,
        house: bool = False,
        secret: bool = False,
    ) -> None:
        labels = {str(reading): label for reading, label in choices.items()}
        super().__init__(ruling_id, title, labels, house, secret)


@dataclass(frozen=True)
class Rulings:
    """What one table has settled. Any other ruling stands at its default."""

    chosen: Mapping[str, str] = field(default_factory=dict)

    @overload
    def __getitem__(self, ruling: Selectable[Reading]) -> Reading: ...

    @overload
    def __getitem__(self, ruling: Ruling) -> str: ...

    def __getitem__(self, ruling: Ruling) -> str:
        return self.chosen.get(ruling.id, ruling.default)

    def __contains__(self, ruling: Ruling) -> bool:
        return ruling.id in self.chosen

    def choose(self, ruling: Ruling, value: str) -> "Rulings":
        return Rulings({**self.chosen, ruling.id: value})
