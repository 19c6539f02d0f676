"""Gives a table's five words to the player's friends, by saying, spelling or copying them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.language import Language
from copas.narration.picture import Panel
from copas.net.invitation import Invitation
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, confirm
from copas.ui.friends.link_invite import LinkInvite, open_spelling


def announce_words(context: Context, invitation: Invitation, message: str) -> Announcement:
    """Words a message that has the five words. A voice pauses after each one."""
    spoken = invitation.words.replace(" ", ", ") if context.speaker.speaks else invitation.words
    language = context.language
    return Announcement(
        language(message, words=spoken), language.braille(message, words=invitation.words)
    )


def invitation_text(language: Language, invitation: Invitation) -> str:
    return language("invitation", words=invitation.words)


@dataclass(eq=False, repr=False)
class WordsInvite:
    """Makes the menu items and the announcement that share a table's five words.

    Only the host has `renew`, which opens a new table with new words, and `link`, which adds a
    link for browsers on the home network.
    """

    context: Context
    address: Invitation
    renew: Callable[[], None] | None = None
    link: LinkInvite | None = None

    def items(self) -> list[MenuItem]:
        words, *for_host = self.items_in_game()
        return [words, MenuItem("menu-copy-invitation", self._copy_and_say), *for_host]

    def items_in_game(self) -> list[MenuItem]:
        context = self.context
        words = MenuItem(
            lambda: announce_words(context, self.address, "menu-words"),
            lambda: open_spelling(context, [], self.address.table),
            hint=lambda: context.language.announce("words-hint"),
        )
        if not (self.renew and self.link):
            return [words]
        ask = partial(confirm, context, "title-new-words", "confirm-new-words", self.renew)
        return [words, *self.link.items_in_game(), MenuItem("menu-new-words", ask)]

    def add_to(self, panel: Panel) -> Panel:
        """Returns the panel with the words, and with the link's QR code if one has been added."""
        panel = panel._replace(notes=(self.address.words,))
        return self.link.add_to(panel) if self.link else panel

    def invitation(self) -> Announcement:
        """Returns the announcement that gives the player the words."""
        return announce_words(self.context, self.address, "words-are")

    def copy_unasked(self) -> None:
        """Copies the invitation, and says so after whatever else is being said."""
        context = self.context
        context.clipboard.copy(
            invitation_text(context.language, self.address),
            lambda: context.speaker.notify(context.language("invitation-copied")),
        )

    def _copy_and_say(self) -> None:
        context, text = self.context, invitation_text(self.context.language, self.address)
        if not context.copy(text, partial(context.say, "invitation-copied")):
            # With no clipboard, it is shown so that it can be copied from the terminal.
            context.speaker.say(Announcement(text))
