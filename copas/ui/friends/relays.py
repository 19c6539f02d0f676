"""The menu item that replaces the public relays."""

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.settings.preferences import SETTINGS
from copas.settings.values import MAX_RELAY, MOST_RELAYS, BadInput, read_relay
from copas.ui.core.context import Context
from copas.ui.core.menu import Item
from copas.ui.core.text_prompt import Field, TextPrompt

_FIELD = Field("type-relays", "relays-too-long", MOST_RELAYS * MAX_RELAY)


def relays_item(context: Context) -> Item:
    preferences = context.preferences

    def accept(typed: str) -> None:
        name, gather = context.language("option-relay"), SETTINGS["relay"].gather
        assert gather
        try:
            urls = [read_relay(name, each) for each in typed.replace(",", " ").split()]
            preferences.relay = gather(name, urls)
        except BadInput as error:
            context.speaker.say(Announcement(error.text(context.language), cue=Cue.REFUSAL))
        else:
            context.back()

    return Item(
        "option-relay",
        lambda: context.open(TextPrompt(context, _FIELD, accept)),
        value=lambda: ", ".join(preferences.relay) or context.language("public-relays"),
    )
