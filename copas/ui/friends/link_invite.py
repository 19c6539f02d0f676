"""Gives a table's link to the player's friends: said, spelt, copied and shown as a QR code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.narration.picture import Panel, TableLink
from copas.net.address import Address
from copas.ui.core.context import Context
from copas.ui.core.field_echo import PUNCTUATION_MESSAGES
from copas.ui.core.menu import Menu, MenuItem, open_menu, text_item
from copas.ui.core.screen import Handlers
from copas.ui.friends.qr_code import qr_rows
from copas.ui.friends.spoken_address import announce_address


@dataclass(eq=False, repr=False)
class LinkInvite:
    """Makes the menu items, the announcement and the picture that share a table's link.

    The one link opens the table in a browser, and works in "Join a table". `table_keys` returns the
    handlers of the keys for people and chat.
    """

    context: Context
    address: Address
    table_keys: Callable[[], Handlers]

    def items(self) -> list[MenuItem]:
        """Returns the waiting room's items."""
        return self._items(on_link=self.show)

    def items_in_game(self) -> list[MenuItem]:
        return [MenuItem("menu-show-link", self.show)]

    def invitation(self) -> Announcement:
        """Returns the announcement that gives the link to the player."""
        return self._announce_link("")

    def copy_unasked(self) -> None:
        """Copies the link, and says so after whatever else is being said."""
        context = self.context
        context.clipboard.copy(
            self.address.link, lambda: context.speaker.notify(context.language("link-copied"))
        )

    def add_to(self, panel: Panel) -> Panel:
        """Returns the panel with the QR code, and with the link as it is typed and not as said."""
        language, url, written = self.context.language, self.address.link, self.address.short_link
        link_label = language("menu-link")
        items = tuple(
            item._replace(value=written) if item.label == link_label else item
            for item in panel.items
        )
        has_item = any(item.label == link_label for item in items)
        return panel._replace(
            notes=panel.notes if has_item else (*panel.notes, written),
            link=TableLink(url, language("qr-code-label"), qr_rows(url)),
            items=items,
        )

    def show(self) -> None:
        self.context.open(self._menu())

    def _menu(self) -> Menu:
        return _LinkMenu(self.context, self, self._items(on_link=self._spell))

    def _items(self, on_link: Callable[[], None]) -> list[MenuItem]:
        return [
            self._link_item(on_link),
            MenuItem("menu-spell", self._spell),
            MenuItem("menu-copy", self._copy_and_say),
        ]

    def _link_item(self, choose: Callable[[], None]) -> MenuItem:
        def value() -> Announcement:
            link = self._link_alone()
            # Without a full stop, a voice would run the item's position into the link's digits.
            stop = "." if self.context.speaker.speaks else ""
            return Announcement(link.speech + stop, link.braille_text)

        return MenuItem("menu-link", choose, value=value)

    def _link_alone(self) -> Announcement:
        return announce_address(self.context, self.address.short_link, lambda _, text: text)

    def _announce_link(self, note: str) -> Announcement:
        """Words the link with a note, which is a message ID or empty."""
        language, link = self.context.language, self._link_alone()
        said = language.announce(note) if note else Announcement("")
        # The link is spoken last, so that no other word runs into it, and is first in braille.
        return Announcement(
            join_sentences(said.speech, language("link-is", link=link.speech)),
            join_sentences(link.braille_text, said.braille_text),
        )

    def _copy_and_say(self) -> None:
        if not self.context.copy(self.address.link, lambda: self.context.say("link-copied")):
            announcement = announce_address(
                self.context,
                self.address.short_link,
                lambda language, text: language("cannot-copy", address=text),
            )
            self.context.speaker.say(replace(announcement, cue=Cue.REFUSAL))

    def _spell(self) -> None:
        address = self.address
        server = address.server.replace("wss:", "https:")
        machine, colon, port = server.rpartition(":")
        pieces = [machine, colon + port] if port.isdigit() else [server]
        pieces += [f"/{folder}" for folder in address.folders]
        pieces[-1] += "/"
        open_spelling(self.context, pieces, address.table)


class _LinkMenu(Menu):
    """Shows the link and its QR code. People arrive meanwhile, so the keys to answer them work."""

    def __init__(self, context: Context, invite: LinkInvite, items: Sequence[MenuItem]) -> None:
        super().__init__(context, "title-link", items)
        self._invite = invite

    def handlers(self) -> Handlers:
        return {**super().handlers(), **self._invite.table_keys()}

    def panel(self) -> Panel:
        return self._invite.add_to(super().panel())


def open_spelling(context: Context, pieces: Sequence[str], table: str) -> None:
    """Opens a menu that spells each piece of a server's address, and each word of the table."""
    language = context.language

    def spelled(text: str) -> str:
        return ", ".join(
            language(PUNCTUATION_MESSAGES[c]) if c in PUNCTUATION_MESSAGES else language.letter(c)
            for c in text
        )

    # No full stop: in Portuguese, eSpeak reads "C." and "M." as Roman numerals.
    lines = [Announcement(spelled(piece), piece) for piece in pieces]
    if table.replace("-", "").isdigit():
        # A word ends each group, or the item's position would sound like more digits.
        *groups, last = table.split("-")
        lines += [Announcement(spelled(f"{group}-"), f"{group}-") for group in groups]
        lines.append(Announcement(f"{spelled(last)}, {language('end-of-text').lower()}", last))
    else:
        lines += [Announcement(f"{word}: {spelled(word)}", word) for word in table.split("-")]
    open_menu(context, "title-spelling", [text_item(line) for line in lines])
