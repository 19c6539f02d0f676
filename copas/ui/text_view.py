"""Shows the present screen, or the history, as text for a screen reader's own commands.

The text covers the top screen and does not replace it, so a shared table goes on beneath. The
device shows `TextView.document` in a read-only control, and passes every key both to the control
and to `App`. The text changes only when the player asks, so a line may be out of date at Enter.
"""

from collections.abc import Callable
from dataclasses import replace

from copas.narration.announcement import Announcement, join_announcements
from copas.narration.cues import Cue
from copas.narration.picture import Document, DocumentLine
from copas.settings.commands import Scope
from copas.ui.core.context import Context
from copas.ui.core.ports import OutputCapabilities
from copas.ui.core.screen import Screen
from copas.ui.documents import history_document, screen_document
from copas.ui.picture import picture_of
from copas.ui.table.screen import TableScreen

# The control moves its caret, selects or copies at these, with or without Control and Shift.
_CARET_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")
_OTHER_CONTROL_KEYS = ("ctrl+a", "ctrl+c", "shift+f10", "unknown")
_DOCUMENTS = {"screen-text": screen_document, "history-text": history_document}


def what_to_use_instead(capabilities: OutputCapabilities, *, has_native_controls: bool) -> str:
    """Returns the ID of the message for a player who cannot have the text."""
    if capabilities.has_buttons:
        return "text-in-browser"
    if has_native_controls:
        return "text-needs-reader"
    is_printed = not (capabilities.speaks or capabilities.is_screen_reader)
    return "text-in-terminal" if is_printed else "text-needs-windows"


class TextView(Screen):
    """The text view takes the keys for as long as it is the stack's cover.

    `caret_line` asks the device which line the caret is on. `on_change` tells it that the document
    has been opened, replaced or closed.
    """

    def __init__(
        self, context: Context, caret_line: Callable[[], int], on_change: Callable[[], None]
    ) -> None:
        self.document: Document | None = None
        self._context = context
        self._caret_line = caret_line
        self._on_change = on_change
        self._command = ""  # The name of the command that made the document.
        self._targets: tuple[str, list[str]] = ("", [])  # What `_targets_now` was at that time.

    def show(self, command: str) -> None:
        """Opens the document of the command with this name, or replaces the open one with it."""
        context, before = self._context, self.document
        document = _DOCUMENTS[command](context)
        is_refresh = before is not None and command == self._command
        self._command, self._targets = command, self._targets_now()
        if before and is_refresh:
            if document.lines == before.lines:
                context.say("text-unchanged")
                return
            document = _starting_at(document, self._line_at_caret())
        self.document = document
        context.stack.set_cover(self)
        self._on_change()
        line = document.lines[document.start].text
        if before:  # The focus has not moved, so the screen reader says nothing by itself.
            message = "text-updated" if is_refresh else "text-replaced"
            context.speaker.remark(message, title=document.title, line=line)
            return
        if context.stack.top.runs_unfocused:
            # Other people are waiting, so a prompt that this key has cut must be said again.
            context.speaker.owes_answer = False
        channel = context.speaker.channel  # An answer that is still waiting would be out of date.
        channel.restore([each for each in channel.take_unheard() if each.is_news])
        context.speaker.yield_to_reader(f"{document.title} {line}")

    def press(self, key: str) -> None:
        context, keys = self._context, self._context.preferences.keys
        command = keys.command_for(key, Scope.MENU, ())
        if key == "enter":
            self._go_back_to(self._line_at_caret().target)
        elif key == "escape":
            self._go_back_to("")
        elif key == "ctrl":
            context.speaker.stop()
        elif key.rpartition("+")[2] in _CARET_KEYS or key in _OTHER_CONTROL_KEYS:
            pass  # The screen reader answers these.
        elif command and command.name in _DOCUMENTS:
            self.show(command.name)
        elif not (key == keys.key_of("next-announcement") and context.speaker.step()):
            is_help = command and command.name == "help"
            context.say("text-help" if is_help else "text-only-reads")

    def _line_at_caret(self) -> DocumentLine:
        assert self.document
        lines, index = self.document.lines, self._caret_line()
        return lines[index] if 0 <= index < len(lines) else DocumentLine("")

    def _targets_now(self) -> tuple[str, list[str]]:
        """Returns the top screen's ID and its targets."""
        picture = picture_of(self._context)
        return picture.screen, picture.targets()

    def _go_back_to(self, target: str) -> None:
        """Closes the text, and puts the cursor on the target. It never plays or chooses."""
        context, (kind, _, number) = self._context, target.partition(":")
        self.document = None
        context.stack.set_cover(None)
        self._on_change()
        if kind == "entry":
            context.speaker.say(context.speaker.history.go_to(int(number)) or self._stale())
        elif kind == "card" and target not in self._targets_now()[1]:
            context.speaker.say(refusal := self._stale("text-card-gone"))
            if isinstance(table := context.stack.top, TableScreen):
                table.guard.arm(refusal)  # A second Enter would be meant for the card that is gone.
        elif kind == "item" and self._targets != self._targets_now():
            context.speaker.say(self._stale())
        elif kind in ("card", "item"):
            self._select(target)
        else:
            context.say_where()

    def _select(self, target: str) -> None:
        """Moves the cursor. An unheard prompt would name the old card, so it is worded anew."""
        context, channel = self._context, self._context.speaker.channel
        unheard = channel.take_unheard()
        context.stack.top.select(target)
        for line in unheard:
            if line.is_news and not line.is_prompt:
                channel.add(line)
        if any(line.is_prompt for line in unheard):
            context.say_where()

    def _stale(self, message: str = "text-line-gone") -> Announcement:
        """Says that the line is out of date, and then where the cursor really is."""
        where = self._context.stack.top.where_am_i()
        both = join_announcements(self._context.language.announce(message), where)
        return replace(both, cue=Cue.REFUSAL, describes_focus=where.describes_focus)


def _starting_at(document: Document, line: DocumentLine) -> Document:
    """Returns the document with its start moved to this line of an earlier one, if it has it."""
    for at, each in enumerate(document.lines):
        if each.target == line.target and (line.target or each.text == line.text):
            return document._replace(start=at)
    return document
