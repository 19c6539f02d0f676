"""Makes the menu item with which the player names relays to use instead of the public ones."""

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.settings.preferences import SETTINGS
from copas.settings.values import MAX_RELAY_LENGTH, MAX_RELAYS, BadInput, read_relay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.core.text_prompt import TextField, TextPrompt

_FIELD = TextField("type-relays", "relays-too-long", MAX_RELAYS * MAX_RELAY_LENGTH, "address")


def relays_item(context: Context) -> MenuItem:
    preferences = context.preferences

    def accept(typed: str) -> None:
        name, make_list = context.language("option-relay"), SETTINGS["relay"].make_list
        assert make_list
        try:
            urls = [read_relay(name, each) for each in typed.replace(",", " ").split()]
            preferences.relay = make_list(name, urls)
        except BadInput as error:
            context.speaker.say(Announcement(error.text(context.language), cue=Cue.REFUSAL))
        else:
            context.back()

    return MenuItem(
        "option-relay",
        lambda: context.open(TextPrompt(context, _FIELD, accept)),
        value=lambda: ", ".join(preferences.relay) or context.language("public-relays"),
    )
