"""What to call the supporting characters."""

from pyrules.silent_sound.rules.web import Web


class Cast(Web):
    def role(self, key: str) -> str:
        if key not in self.majors:
            return "Minor character"
        seat, role = self.majors[key]
        return f"{self.state.protagonists[seat].name}’s {role.capitalize()}"

    def name(self, key: str) -> str:
        return self.character(key).name or self.role(key)

    def in_full(self, key: str) -> str:
        name = self.character(key).name
        return f"{name}, {self.role(key)}" if name else self.role(key)

    def crime(self, seat: int) -> str:
        one = self.state.protagonists[seat]
        return f"{one.name}’s crime: {one.story.crime or 'not on the worksheet yet.'}"
