"""Declares the picture: what a device shows of the interface, by its meaning and not by its looks.

The window and the browser's page both draw from it, and the page gets it field for field as JSON.
Every text is already in the player's language. Everything that is shown can also be heard.

A *target* is the stable ID of something that can be tapped or clicked, such as "card:QS". A device
only hands it back to `App`. Defining these classes takes time, so the modules that load before the
first words import this one only when they are asked for a picture.
"""

from typing import NamedTuple


class Button(NamedTuple):
    """A button does one thing when it is tapped."""

    target: str
    label: str
    key: str = ""  # The key that does the same, written as in `settings/commands.py`.


class Item(NamedTuple):
    """An item is one line of a menu."""

    target: str
    label: str
    value: str = ""
    hint: str = ""
    role: str = "button"  # Or "switch" or "choice". A "text" or "heading" is only to be read.
    is_on: bool = False  # For a switch.
    steps: tuple[Button, ...] = ()  # For a choice: to its previous value, and to its next.
    is_cursor: bool = False


class TableLink(NamedTuple):
    """The link that opens a shared table in a browser."""

    url: str
    label: str  # The QR code's text alternative.
    qr: tuple[str, ...]  # Rows of "1" for dark and "0" for light, without the quiet zone.


class Field(NamedTuple):
    """A field holds one line of text that the player is typing."""

    label: str
    text: str
    caret: int
    max_length: int
    kind: str = "text"  # Or "name", "chat" or "address", which choose a phone's keyboard.


class ChartLine(NamedTuple):
    """A level line across a chart, to compare its values with."""

    label: str
    value: int


class Chart(NamedTuple):
    """A chart shows how a number has changed. It is only for the eye: the items tell the same."""

    values: tuple[int, ...]  # Oldest first, and evenly spaced. There are at least two.
    low: int  # The likely range of the last value.
    high: int
    lines: tuple[ChartLine, ...]  # Lowest first.
    start: str  # When the first value was.
    end: str  # When the last was. It is empty if that would read the same.


class Panel(NamedTuple):
    """A panel is a menu, a prompt or a wait."""

    kind: str  # The ID of the screen's title, such as "title-main". It serves only for styling.
    title: str
    notes: tuple[str, ...] = ()  # Plain paragraphs.
    people: tuple[str, ...] = ()  # Who is in the waiting room.
    link: TableLink | None = None
    field: Field | None = None
    chart: Chart | None = None
    items: tuple[Item, ...] = ()
    buttons: tuple[Button, ...] = ()


class Face(NamedTuple):
    """A face is what is printed on a card, with the card's name."""

    code: str  # Such as "QS", in every language.
    index: str  # type: ignore[assignment]  # What the corner shows in this language, such as "D".
    rank: int
    suit: str  # "clubs", "diamonds", "spades" or "hearts".
    name: str  # As it is spoken.


class HandCard(NamedTuple):
    """One card of the player's hand."""

    target: str
    face: Face
    label: str  # Its name, and that it cannot be played if that is so.
    is_blocked: bool  # It is the player's turn, and this card cannot be played.
    is_marked: bool  # For the pass.
    is_cursor: bool
    is_selected: bool  # The next tap on it plays it.
    is_received: bool  # It has just been passed to the player.


class SeatPicture(NamedTuple):
    """One player, as everyone at the table can see them."""

    name: str
    label: str  # All of this as one sentence, for a screen reader.
    is_me: bool
    is_next: bool
    score: int
    points: int  # Taken in this round.
    cards_left: int
    note: str = ""  # Such as that the person is away.


class PlayedCard(NamedTuple):
    """One card of the trick."""

    seat: int  # An index into `TablePicture.seats`.
    face: Face
    label: str  # Who played it, and its name.
    takes_trick: bool  # Never before the trick's result has been announced.


class ScoreSheet(NamedTuple):
    """The score sheet has a row for each round, and a column for each seat after the first."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    totals: tuple[str, ...]


class Ending(NamedTuple):
    """The result of a finished game."""

    title: str
    winners: tuple[int, ...]  # Indexes into `TablePicture.seats`.
    is_won: bool


class TablePicture(NamedTuple):
    """The table from one seat, as far as the game has been announced."""

    round: str
    status: str  # Whose turn it is, or what to pass to whom, or a lesson's task.
    seats: tuple[SeatPicture, ...]  # In order of play, from the player's own.
    trick_id: str  # It changes when a new trick starts.
    trick: tuple[PlayedCard, ...]  # A finished trick stays until the next lead or deal.
    hand_title: str  # For a spectator, who has no hand, it says so.
    hand: tuple[HandCard, ...]
    is_passing: bool
    is_my_turn: bool
    hearts_broken: bool
    actions: tuple[Button, ...]  # What to do now, such as to pass the marked cards.
    questions: tuple[Button, ...]  # The commands that have a button, with the menu last.
    sheet: ScoreSheet | None  # From a round's score until the next deal, or when it is asked for.
    ending: Ending | None


class Picture(NamedTuple):
    """All that a device shows."""

    screen: str  # The ID of the top screen, which is the same again on coming back to it.
    version: str  # It changes when a target would mean something else, and not for mere news.
    news: str  # The latest news or answer, but never the mere description of what has the focus.
    table: TablePicture | None  # It is also given while a panel is over the table.
    panel: Panel | None  # If there is one, it takes the input.

    def targets(self) -> list[str]:
        """Returns the targets that take input now."""
        if panel := self.panel:
            steps = (step for item in panel.items for step in item.steps)
            buttons = (*steps, *panel.buttons)
            return [*(each.target for each in panel.items), *(each.target for each in buttons)]
        if table := self.table:
            buttons = (*table.actions, *table.questions)
            return [*(each.target for each in table.hand), *(each.target for each in buttons)]
        return []


class DocumentLine(NamedTuple):
    """One line of a document. It holds no line break or other control character."""

    text: str
    target: str = ""  # The card, item or entry of the history that the line stands for.


class Document(NamedTuple):
    """A document is a screen as plain text, for a read-only control that a screen reader reads."""

    title: str  # The control's label.
    lines: tuple[DocumentLine, ...]  # There is at least one.
    start: int  # The index of the line on which the caret starts.
