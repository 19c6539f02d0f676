"""Gives a table's address to the player's friends, by saying, spelling or copying it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.net.address import Address
from copas.net.local_addresses import LOOPBACK, LocalAddress
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item
from copas.ui.core.text_prompt import PUNCTUATION_MESSAGES
from copas.ui.friends.spoken_address import announce_address


@dataclass(eq=False, repr=False)
class AddressInvite:
    """Makes the menu items and the announcement that share a table's address.

    A host has one of `local_addresses` on each network, and chooses among them. A guest has only
    `dialled_address`.
    """

    context: Context
    dialled_address: Address
    local_addresses: Sequence[LocalAddress]
    _address_index: int = 0

    @property
    def address(self) -> Address:
        if not self.local_addresses:
            return self.dialled_address
        return self.dialled_address._replace(host=self.local_addresses[self._address_index].host)

    def items(self) -> list[MenuItem]:
        has_others = len(self.local_addresses) > 1
        address = MenuItem(
            "menu-address",
            self._spell,
            self._change_network if self.local_addresses else None,
            lambda: self._announce(str(self.address)),
            (lambda: self.context.language("other-networks")) if has_others else None,
        )
        return [
            address,
            MenuItem("menu-spell", self._spell),
            MenuItem("menu-copy", self._copy_and_say),
        ]

    def items_in_game(self) -> list[MenuItem]:
        return self.items()[:1]

    def invitation(self) -> Announcement:
        """Copies the address, and returns the announcement that gives it to the player."""
        language = self.context.language
        is_alone = bool(self.local_addresses) and self.address.host == LOOPBACK
        notes = join_sentences(
            language("no-network") if is_alone else "",
            language("address-copied") if self._copy() else "",
        )
        message = "home-address-is" if self.local_addresses else "address-is"
        # The address is spoken last, so that no other word runs into it.
        speech = join_sentences(
            notes, language(message, address=self._announce(str(self.address)).speech)
        )
        return Announcement(speech, join_sentences(str(self.address), notes))

    def _announce(self, address: str) -> Announcement:
        return announce_address(self.context, address, lambda _, text: text)

    def _copy(self) -> bool:
        return self.context.clipboard.copy(quote(str(self.address), safe=":/[]"))

    def _copy_and_say(self) -> None:
        if self._copy():
            self.context.say("address-copied")
        else:
            announcement = announce_address(
                self.context,
                str(self.address),
                lambda language, text: language("cannot-copy", address=text),
            )
            self.context.speaker.say(replace(announcement, cue=Cue.REFUSAL))

    def _change_network(self, step: int, wrap: bool) -> Announcement:
        if len(self.local_addresses) == 1:
            return Announcement(self.context.language("one-network"), cue=Cue.EDGE)
        self._address_index = (self._address_index + step) % len(self.local_addresses)
        host, adapter = self.local_addresses[self._address_index]
        return announce_address(self.context, host, lambda _, text: f"{text}, {adapter}")

    def _spell(self) -> None:
        address = self.address
        machine, colon, port = address.server.rpartition(":")
        pieces = [machine, colon + port] if port.isdigit() else [address.server]
        pieces += [f"/{folder}" for folder in address.folders]
        pieces[-1] += "/"
        open_spelling(self.context, pieces, address.table)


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
    lines += [Announcement(f"{word}: {spelled(word)}", word) for word in table.split("-")]
    open_menu(context, "title-spelling", [text_item(line) for line in lines])
