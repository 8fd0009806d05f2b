"""Buttons that send an action back to Python, or flip a setting of the device."""

from collections.abc import Mapping

from htpy import Node, button, div, span

from widgets.ui.text import words


def action(
    content: Node,
    do: str,
    *,
    style: str = "",
    attributes: Mapping[str, str | bool] | None = None,
    **data: str | int,
) -> Node:
    """`data` comes back in the action as text."""
    sent = {f"data-{name}": value for name, value in data.items()}
    return button(
        {"type": "button", "class": f"button {style}".strip(), "data-do": do},
        sent,
        attributes or {},
    )[content]


def way_on(do: str, label: str, beside: Node = None, **data: str) -> Node:
    """The main button of a beat that has no form."""
    main = action(words(label), do, style="primary", attributes={"data-primary": True}, **data)
    return div(".way-on")[main, beside]


def back_button(*, closes: bool) -> Node:
    """The browser's own Back presses one that `closes` something."""
    return action("Back", "back", style="quiet back", attributes={"data-back": closes})


def veil_switch() -> Node:
    return div(".veil")[setting("veil", "The veil is on: lift it", "The veil is off: draw it")]


def setting(name: str, when_on: str, when_off: str) -> Node:
    return button(".button.quiet", type="button", data_setting=name)[
        span(class_=f"when-{name}-on")[when_on], span(class_=f"when-{name}-off")[when_off]
    ]
