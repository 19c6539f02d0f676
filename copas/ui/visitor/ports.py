"""Declares all that a visitor's app may ask of the server that runs it. `web` provides it."""

from collections.abc import Sequence
from typing import Protocol

from copas.net.address import Address
from copas.net.server.listing import ListedTable
from copas.net.visitor_store import VisitorRecord
from copas.ui.core.remote_coach import RemoteCoach
from copas.ui.friends.connection_plan import WaitableLink


class PausableLink(WaitableLink, Protocol):
    """A link that can stay down for as long as the visitor's page is away."""

    def set_paused(self, is_paused: bool) -> None: ...


class VisitorServices(Protocol):
    """What the server does for one visitor. Every call returns at once."""

    @property
    def has_lobby(self) -> bool:
        """Whether visitors may open tables and see the listed ones."""

    @property
    def coach(self) -> RemoteCoach: ...

    @property
    def grader(self) -> RemoteCoach:
        """Runs the grading of rounds, which neither replaces a hint nor is replaced by one."""

    def address_of(self, table: str) -> Address:
        """Returns the table's address as the visitor's browser reaches it, for sharing."""

    def token_for(self, table: str) -> str: ...

    def link_to(self, table: str, *, may_open: bool) -> PausableLink:
        """Returns a link to a table of this server. Without a lobby, `may_open` does nothing."""

    def give_up_place(self, table: str) -> None:
        """Gives up any place that the visitor has at a table that they are not connected to."""

    def listed_tables(self) -> Sequence[ListedTable]: ...

    def admit(self) -> bool:
        """Returns whether a visitor with no table may have a file. It counts as a try to join."""

    def save(self, record: VisitorRecord, *, is_urgent: bool) -> None: ...
