"""The questions for drawing on the map by hand."""

from dataclasses import replace

from pyrules.script.fields import Option
from pyrules.script.form import Form
from pyrules.verge.rules.drawing import AddEdge, AddNode, Edit
from pyrules.verge.rules.room import most_by_hand, why_no_room
from pyrules.verge.rules.state import State
from pyrules.verge.script.asking import options


def _ask_label_and_power(form: Form, power_field: str) -> tuple[str, int]:
    hint = "Read from first to second."
    label = form.text("label", "Label", AddEdge.label, required=True, hint=hint, ideas="edges")
    return label, form.number(power_field, "The edge’s power", AddEdge.power)


def ask_node(state: State, form: Form) -> AddNode:
    form.beat(AddNode.actor(state), "Who or what else is in this city?")
    name = form.text("name", "Name", required=True, ideas="nodes")
    power = form.number("power", "Power", AddNode.power)
    if not state.network.nodes or why_no_room(state, edges=1):
        return AddNode(name, power)
    choices: list[Option[str | None]] = [*options(state, state.network.nodes)]
    choices.append(Option(None, "Nothing yet"))
    to = form.choice("to", "Joined to", choices, choices[0].value)
    if to is None:
        return AddNode(name, power)
    return AddNode(name, power, to, *_ask_label_and_power(form, "edge-power"))


def ask_edge(state: State, form: Form) -> AddEdge:
    nodes = options(state, state.network.nodes)
    form.beat(AddEdge.actor(state), "What is tied to what, and how?")
    start = form.choice("start", "From", nodes)
    form.follow("to", after=["start"])
    to = form.choice("to", "To", (node for node in nodes if node.value != start))
    return AddEdge(start, to, *_ask_label_and_power(form, "power"))


def ask_edit(state: State, form: Form) -> Edit:
    network = state.network
    choices = options(state, (*network.nodes, *network.edges))
    was = network[form.choice("element", "Which node or edge?", choices, subject=True)]
    if not Edit.why_not_remove(state) and form.toggle("remove", "Rub it out, with any edges to it"):
        return Edit(was.key, remove=True)
    name = form.text("name", "Name", was.name, required=True)
    up = form.number("up", "Strengthening marks (!)", was.marks.up, high=most_by_hand(was.marks.up))
    down = form.number("down", "Weakening marks (?)", was.marks.down, high=up)
    edit = Edit(was.key, name=None if name == was.name else name, up=up, down=down)
    form.remark(f"That is power {edit.edited(state).power:,}.")
    interests = []
    with form.section("Interests", hidden=state.player_of(was.key) is not None):
        for seat, player in enumerate(state.names):
            now = was.interest(seat)
            interests.append(
                form.number(f"interest-{seat + 1}", player, now, high=most_by_hand(now))
            )
    return replace(edit, interests=tuple(interests))
