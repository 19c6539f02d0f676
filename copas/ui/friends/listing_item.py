"""Makes the waiting room's switch that lists a table in its server's lobby."""

from copy import copy

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net import messages
from copas.ui.core.menu import MenuItem
from copas.ui.friends.people_menu import PeopleMenu


def listing_item(people: PeopleMenu) -> MenuItem:
    """Returns the switch, which everyone can read and only the table's owner can change."""
    context, session = people.context, people.session

    def value() -> str:
        return context.language("switch-on" if session.wanted_setup.listed else "switch-off")

    def change(step: int, wrap: bool) -> Announcement:
        if not session.state.is_owner:
            return context.language.announce("only-opener", Cue.REFUSAL, name=people.presence.owner)
        setup = copy(session.wanted_setup)
        setup.listed = not setup.listed
        session.request(messages.Change(setup))
        # The table's answer is announced to everyone, and so to the owner too.
        return Announcement(
            "" if session.is_connected else context.language("sent-later"), cue=Cue.MARK
        )

    return MenuItem(
        "option-listed",
        change=change,
        value=value,
        hint=lambda: context.language("when-on", hint=context.language("option-listed-hint")),
        is_on=lambda: session.wanted_setup.listed,
    )
