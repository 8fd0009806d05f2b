"""A player who fills in any form at random, using only what the form says it accepts."""

from pyrules import Dice, Table
from pyrules.fields import Number, Text, Toggle
from pyrules.form import Form
from pyrules.table import CORRECT

SECRET = "XYZZY"
AWKWARD = ("<b>", '"Q"', "🎲", "دينا", "a,b", "*_[x]")


class BotForm(Form):
    def __init__(self, random, *, secret=False, timid=0.5):
        super().__init__(dice=Dice(random.getrandbits(32)))
        self.random, self.secret, self.timid = random, secret, timid

    def answer(self, field):
        if field.name not in self.answers and (text := self._pick(field)) is not None:
            self.answers[field.name] = text
        return super().answer(field)

    def _pick(self, field):
        random = self.random
        if isinstance(field, Text):
            mark = SECRET if self.secret else random.choice(AWKWARD)
            wanted = field.required or random.random() > self.timid
            return f"{mark} {random.getrandbits(30)}" if wanted else None
        if random.random() < self.timid:
            return None
        if isinstance(field, Toggle):
            return random.choice(["yes", "no"])
        if isinstance(field, Number):
            return str(random.randint(field.low, min(field.high, field.low + 6)))
        return random.choice([option for option in field.options if not option.closed]).key


def new_table(game, random):
    form = BotForm(random)
    return Table(game, form.finish(game.set_up), dice=Dice(random.getrandbits(32)))


def pick_offer(table, random):
    """Mostly a move that advances play. Never a correction: invariants are for uncorrected play."""
    live = [offer for offer in table.offers() if not offer.closed and offer.group != CORRECT]
    main = [offer for offer in live if not offer.group]
    return random.choice(main if main and random.random() < 0.8 else live)


def make_move(table, offer, random):
    form = BotForm(random, secret=offer.secret)
    entry = table.submit(offer, form)
    assert entry is not None, f"{offer.label} was offered, then refused: {form.errors}"
    return entry
