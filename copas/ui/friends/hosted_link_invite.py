"""Shares the link of a table that runs on this computer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.narration.picture import Panel
from copas.net.hosted_link import HostedLink
from copas.net.local_addresses import LOOPBACK
from copas.storage.os_errors import listen_error_cause
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.core.screen import Handlers
from copas.ui.friends.link_invite import LinkInvite
from copas.ui.friends.spoken_address import announce_address


class HostedLinkInvite(LinkInvite):
    """The host's `LinkInvite`, which also opens the port and chooses among the networks."""

    def __init__(
        self,
        context: Context,
        link: HostedLink,
        table_keys: Callable[[], Handlers],
        *,
        has_screen: bool,
    ) -> None:
        super().__init__(context, link.address, table_keys)
        self._link = link
        self._has_screen = has_screen
        self._is_opening = False

    def items_in_game(self) -> list[MenuItem]:
        def label() -> Announcement:
            message = "menu-show-link" if self._link.is_open else "menu-add-link"
            return self.context.language.announce(message)

        return [MenuItem(label, self.show)]

    def invitation(self) -> Announcement:
        return self._announce_link(self._how_to_join)

    def add_to(self, panel: Panel) -> Panel:
        if not self._is_reachable:
            return panel
        notes = (*panel.notes, self.context.language("how-to-scan"))
        return super().add_to(panel._replace(notes=notes))

    def show(self) -> None:
        """Opens the port if need be. The computer may have changed networks, so it looks again."""
        if self._is_opening:
            self.context.say("loading")
            return
        self._is_opening = True
        then = partial(self._show_opened, is_new=not self._link.is_open)
        self.context.loader.run_to_completion(self._open_link, then)

    def on_game_resumed(self) -> None:
        """Shows the link if it has changed, since the guests then need it to come back."""
        if not self._link.is_open:
            return
        if not self._is_reachable:
            self.context.interject("no-network")
        elif self._link.has_changed:
            self.context.report("link-changed")
            menu = self._menu()
            menu.stays_on_top = True  # The table is about to open.
            self.context.open(menu)
        else:
            self.context.interject("link-unchanged")

    @property
    def _is_reachable(self) -> bool:
        return self._link.is_open and self.address.host != LOOPBACK

    @property
    def _how_to_join(self) -> str:
        if not self._is_reachable:
            return "no-network"
        return "point-phones" if self._has_screen else "open-link-at-home"

    def _open_link(self) -> OSError | None:
        try:
            self._link.open()
        except OSError as error:
            return error
        return None

    def _show_opened(self, error: OSError | None, *, is_new: bool) -> None:
        context = self.context
        self._is_opening = False
        if error:
            context.refuse("cannot-add-link", cause=context.language(listen_error_cause(error)))
            return
        self.address = self._link.address
        if self._link.has_changed and self._is_reachable and not is_new:
            context.report("link-changed")
        context.say(self._how_to_join)
        super().show()
        if is_new:
            self.copy_unasked()

    def _link_item(self, choose: Callable[[], None]) -> MenuItem:
        def hint() -> str:
            return self.context.language("other-networks") if self._link.networks[1:] else ""

        return replace(super()._link_item(choose), change=self._change_network, hint=hint)

    def _change_network(self, step: int, wrap: bool) -> Announcement:
        if len(self._link.networks) == 1:
            return Announcement(self.context.language("one-network"), cue=Cue.EDGE)
        self._link.change_network(step)
        self.address = self._link.address
        host, adapter = self._link.network
        return announce_address(self.context, host, lambda _, text: f"{text}, {adapter}")
