"""Nodes and edges, their marks, and who has bought into them."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Marks:
    """Both counts are kept, because marks are added and never rubbed out."""

    up: int = 0
    down: int = 0

    @classmethod
    def written(cls, text: str) -> "Marks":
        """Phone keyboards also offer the full-width forms."""
        return cls(text.count("!") + text.count("！"), text.count("?") + text.count("？"))

    @property
    def power(self) -> int:
        return max(0, self.up - self.down)

    def changed(self, points: int) -> "Marks":
        if points >= 0:
            return replace(self, up=self.up + points)
        return replace(self, down=self.down + min(-points, self.power))


def split_marks(written: str) -> tuple[str, Marks | None]:
    """The game's own notation: "Megasoft!!!!" is Megasoft, of power 4. "Who?" is only a name."""
    name = written.rstrip("!?！？ ")
    marks = Marks.written(written[len(name) :])
    return (name, marks) if name and marks.up and marks.up >= marks.down else (written, None)


@dataclass(frozen=True)
class Element:
    """A node, or an edge if it has `ends`. `interests` go by seat, and may stop short."""

    key: str
    name: str
    marks: Marks
    ends: tuple[str, ...] = ()
    interests: tuple[int, ...] = ()

    @property
    def power(self) -> int:
        return self.marks.power

    @property
    def owner(self) -> int | None:
        """The seat with the sole highest interest."""
        highest = max(self.interests, default=0)
        if highest and self.interests.count(highest) == 1:
            return self.interests.index(highest)
        return None

    @property
    def places(self) -> tuple[str, ...]:
        """The nodes at which a path can reach it, or set out from it."""
        return self.ends or (self.key,)

    def interest(self, seat: int) -> int:
        return self.interests[seat] if seat < len(self.interests) else 0

    def beyond(self, node: str) -> str:
        first, second = self.ends
        return second if node == first else first

    def marked(self, points: int) -> "Element":
        return replace(self, marks=self.marks.changed(points))

    def bought(self, seat: int, points: int) -> "Element":
        if not points:
            return self
        interests = [self.interest(each) for each in range(max(len(self.interests), seat + 1))]
        interests[seat] = max(0, interests[seat] + points)
        return replace(self, interests=tuple(interests))
