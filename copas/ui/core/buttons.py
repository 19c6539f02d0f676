"""Makes the buttons that run commands."""

from copas.narration.picture import Button
from copas.settings.commands import COMMANDS_BY_NAME
from copas.ui.core.context import Context


def command_button(context: Context, name: str, label: str = "") -> Button:
    """Returns the button for the handler with this name. Its usual label is `button-NAME`."""
    key = context.preferences.keys.key_of(name) if name in COMMANDS_BY_NAME else ""
    return Button(f"command:{name}", label or context.language(f"button-{name}"), key)
