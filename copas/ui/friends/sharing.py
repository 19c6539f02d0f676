"""Giving a table's address to friends: said, spelled or copied."""

from collections.abc import Sequence
from urllib.parse import quote

from copas.narration.announcement import Announcement, Cue, sentences
from copas.net.address import Address
from copas.net.hosting import LOOPBACK, Network
from copas.ui.core.menu import Item, text_item
from copas.ui.core.navigation import Navigation
from copas.ui.core.text_prompt import SIGNS


class Sharing:
    """A host has an address in each of its `networks`."""

    def __init__(self, navigation: Navigation, place: Address, networks: Sequence[Network]) -> None:
        self._navigation, self._place, self._networks = navigation, place, networks
        self._chosen = 0

    @property
    def address(self) -> Address:
        networks = self._networks
        return self._place._replace(host=networks[self._chosen].host) if networks else self._place

    def items(self) -> list[Item]:
        navigation, preferences = self._navigation, self._navigation.preferences
        has_others = len(self._networks) > 1
        address = Item(
            lambda: preferences.language("menu-address"),
            self._spell,
            self._change if self._networks else None,
            lambda: str(self.address),
            (lambda: preferences.language("other-networks")) if has_others else None,
        )
        return [
            address,
            navigation.item("menu-spell", self._spell),
            navigation.item("menu-copy", self._copy_and_say),
        ]

    def invitation(self) -> str:
        say = self._navigation.preferences.language
        is_alone = bool(self._networks) and self.address.host == LOOPBACK
        return sentences(
            say("no-network") if is_alone else "",
            say("address-copied") if self._copy() else "",
            say("address-is", address=str(self.address)),  # Last, so that no word runs into it.
        )

    def _copy(self) -> bool:
        return self._navigation.clipboard.copy(quote(str(self.address), safe=":/[]"))

    def _copy_and_say(self) -> None:
        if self._copy():
            self._navigation.say("address-copied")
        else:
            self._navigation.say("cannot-copy", Cue.REFUSAL, address=str(self.address))

    def _change(self, step: int, wrap: bool) -> Announcement:
        if len(self._networks) == 1:
            return Announcement(self._navigation.preferences.language("one-network"), cue=Cue.EDGE)
        self._chosen = (self._chosen + step) % len(self._networks)
        host, adapter = self._networks[self._chosen]
        return Announcement(f"{host}, {adapter}")

    def _spell(self) -> None:
        address, say = self.address, self._navigation.preferences.language

        def spelled(text: str) -> str:
            return ", ".join(say(SIGNS[c]) if c in SIGNS else c.upper() for c in text)

        machine, colon, port = address.server.rpartition(":")
        pieces = [machine, colon + port] if port.isdigit() else [address.server]
        pieces += [f"/{folder}" for folder in address.folders]
        lines = [f"{spelled(piece)}." for piece in (*pieces[:-1], f"{pieces[-1]}/")]
        lines += [f"{word}: {spelled(word)}." for word in address.table.split("-")]
        self._navigation.open_menu("title-spelling", [text_item(line) for line in lines])
