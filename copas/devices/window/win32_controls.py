"""Shows the picture's text field, or the app's document, in one of Windows' own edit controls.

A screen reader knows such a control, so its echo, its review commands and braille input work there.
So do selection, undo, input methods and dictation.

While a control is open, it fills the window with its label and the news. The child window in which
OpenGL draws is hidden meanwhile, so that it cannot draw over them.

Every key goes to `App` first, which must know when speech is cut, and then to the control if it is
the control's. Text also changes without keys, so `report_edit` reads it after each run of messages.
`show` goes the other way, and makes the control match the app.

A screen reader that its user has put to sleep still speaks Copas's lines, but reads no control, and
no call reports that. One that is awake asks for the selection as soon as a control has the focus.
So the app is told whether anything has asked.
"""

import ctypes
import sys
from ctypes.wintypes import HWND
from functools import partial

from pyglet.libs.win32 import constants as win32

assert sys.platform == "win32"

from copas.devices.window.win32 import KEY_DOWNS, KEY_UPS, WindowsWindow, is_repeat
from copas.devices.window.win32_control_layout import ControlLayout
from copas.devices.window.win32_edit import EditControl, StaticText
from copas.narration.announcement import join_sentences
from copas.narration.picture import Document, Field
from copas.timeouts import scale_timeout
from copas.ui.app import App
from copas.ui.core.field_state import FieldState, is_edit_control_key, printable
from copas.ui.core.scheduler import Scheduler, Timer

# The control would take these from the characters that the keys make, which depend on the layout.
_SHORTCUTS = {
    "ctrl+a": (win32.EM_SETSEL, 0, -1),
    "ctrl+c": (win32.WM_COPY,),
    "ctrl+x": (win32.WM_CUT,),
    "ctrl+z": (win32.WM_UNDO,),
}
# A document would beep at these, or close the window.
_NOT_FOR_DOCUMENTS = ("enter", "escape", "tab", "backspace", "delete", "x", "z")
_BACKSPACE, _SPACE, _ERASE_WORD = 0x08, 0x20, 0x7F
_LINE_END = "\r\n"
_READER_SECONDS = scale_timeout(1.0)  # A screen reader that is awake has asked by then.

_user = ctypes.WinDLL("user32")


class NativeControls:
    """Keeps at most one edit control open, in step with the app."""

    def __init__(self, window: WindowsWindow, scheduler: Scheduler, app: App) -> None:
        self._window = window
        self._scheduler = scheduler
        self._app = app
        self._layout = ControlLayout(window.handle, app.context.preferences)
        self._edit: EditControl | None = None
        self._news: StaticText | None = None
        self._shown: Document | str | None = None  # The document, or the ID of the field's screen.
        self._reported = FieldState("", 0, 0)  # The field as the app last knew it.
        self._owes_report = False  # The app is to get the field's state even if it is the same.
        self._has_had_key = False  # A key has gone down since the control opened.
        self._drops_text = False  # The key that opened the control is still held.
        self._is_read = False  # Another program has asked for the control's selection.
        self._reader_timer = Timer(scheduler)
        app.controls.caret_line = self._caret_line

    def show(self) -> None:
        """Opens, changes or closes the control. If that fails, the app does without controls."""
        try:
            self._show()
        except Exception as error:
            self._app.controls.is_available = False
            self._close()
            self._scheduler.report_error(error)

    def report_edit(self) -> None:
        """Tells the app what the latest key, or anything else, has done in the field."""
        if not (edit := self._edit) or edit.is_document:
            return
        state = edit.state
        if state != self._reported or self._owes_report:
            self._reported, self._owes_report = state, False
            self._scheduler.run(partial(self._app.controls.follow_edit, state))
            self.show()

    def take_focus(self) -> None:
        """Passes the focus on from the window to the control, if one is open."""
        if self._edit:
            _user.SetFocus(self._edit.handle)

    def on_window_message(self, message: int, code: int, details: int) -> int | None:
        """Handles a message to the game's window. It returns None if that is to handle it too."""
        if message == win32.WM_ERASEBKGND:
            self._layout.erase(code)
            return True
        if not (self._edit and self._news):
            return None
        if message in (win32.WM_CTLCOLOREDIT, win32.WM_CTLCOLORSTATIC):
            is_label = details == self._edit.label.handle.value
            return self._layout.colour(code, "title" if is_label else "text")
        if message == win32.WM_SIZE:
            self._layout.arrange(self._edit, self._news)
        elif message == win32.WM_RBUTTONDOWN:
            self._scheduler.run(self._app.right_click)
        return None

    def _show(self) -> None:
        app = self._app
        if not (app.controls.is_available and app.context.stack.has_control):
            self._close()
        elif document := app.document:
            self._show_document(document)
        else:
            picture, context = app.picture(), app.context
            assert picture.panel and picture.panel.field
            notice = context.language("speech-is-off") if context.speaker.is_muted else ""
            news = join_sentences(picture.news, notice)
            self._show_field(picture.screen, picture.panel.field, news)

    def _show_document(self, document: Document) -> None:
        if document is not self._shown:
            lines = [line.text for line in document.lines]
            caret = sum(len(line) + len(_LINE_END) for line in lines[: document.start])
            if self._edit and self._edit.is_document:
                self._edit.label.set_text(document.title)
                self._edit.fill(_LINE_END.join(lines), caret)
            else:
                self._open(document.title, _LINE_END.join(lines), caret, is_document=True)
            self._shown = document
        self._arrange("")

    def _show_field(self, screen: str, field: Field, news: str) -> None:
        edit = self._edit
        if not edit or screen != self._shown:
            self._reported = self._open(field.label, field.text, field.caret).state
            self._shown, self._owes_report = screen, True  # A covered field loses its selection.
        elif edit.state == self._reported and printable(self._reported.text) != field.text:
            edit.edit(field.text, field.caret)  # The app has pasted, erased a word, or refused.
            self._reported = edit.state
        self._arrange(news)

    def _open(self, label: str, text: str, caret: int, *, is_document: bool = False) -> EditControl:
        """Opens a new control. It is whole before it gets the focus, when a reader reads it."""
        window, earlier = self._window, (self._edit, self._news)
        edit = EditControl(window.handle, label, self._on_control_message, is_document=is_document)
        self._edit, self._news = edit, StaticText(window.handle)
        self._has_had_key = self._drops_text = self._is_read = False
        window.show_drawing(False)
        self._arrange("")
        edit.fill(text, caret)
        if window.has_focus:
            self.take_focus()
        for each in filter(None, earlier):
            each.destroy()
        return edit

    def _close(self) -> None:
        if not (controls := [*filter(None, (self._edit, self._news))]):
            return
        self._edit = self._news = self._shown = None
        self._layout.clear()
        self._reader_timer.cancel()
        if self._window.has_focus:
            _user.SetFocus(HWND(self._window.handle))
        for each in controls:
            each.destroy()
        self._window.show_drawing(True)

    def _arrange(self, news: str) -> None:
        assert self._edit and self._news
        self._news.set_text(news)
        self._layout.arrange(self._edit, self._news)

    def _caret_line(self) -> int:
        """Counts line ends, since the control's own count includes the lines that it wrapped."""
        text, caret, _ = self._edit.state if self._edit else ("", 0, 0)
        return text.count(_LINE_END, 0, caret)

    def _on_control_message(self, message: int, code: int, details: int) -> int | None:
        if message in KEY_DOWNS:
            return self._on_key_down(code, details)
        self._window.observe(message, code)
        if message == win32.EM_GETSEL and not self._is_read:
            self._is_read = True
            self._reader_timer.cancel()
            self._app.controls.note_read()
        elif message == win32.WM_SETFOCUS and not self._is_read and self._app.controls.has_reader:
            self._reader_timer.start(_READER_SECONDS, self._app.controls.note_unread)
        elif message == win32.WM_KILLFOCUS:
            self._reader_timer.cancel()
        elif message in KEY_UPS:
            self._drops_text = False
        elif message == win32.WM_CHAR and not self._is_typed(code):
            return 0
        elif message == win32.WM_PASTE:  # From Shift+Insert, or from the control's menu.
            self._scheduler.run(partial(self._app.press, "ctrl+v"))
            return 0
        return None

    def _on_key_down(self, code: int, details: int) -> int | None:
        self._has_had_key |= not is_repeat(details)
        self._drops_text = not self._has_had_key
        key, edit = self._window.key_down(code, details, is_in_control=True), self._edit
        if not edit or code == win32.VK_F4:  # Otherwise Alt+F4 would quit twice.
            return 0
        if key is None:  # It is the system's, such as Shift or Alt+Space.
            return None
        if edit.is_document:
            is_controls_key = key.rpartition("+")[2] not in _NOT_FOR_DOCUMENTS
        else:
            is_controls_key = self._owes_report = is_edit_control_key(key)
        if is_controls_key and key in _SHORTCUTS:
            edit.send(*_SHORTCUTS[key])
            return 0
        return None if is_controls_key else 0

    def _is_typed(self, character: int) -> bool:
        """Returns whether the control is to have it. It would beep at most control characters."""
        if not self._edit or self._edit.is_document or self._drops_text:
            return False
        if character == _BACKSPACE:  # Control+H makes it too.
            return not _user.GetKeyState(win32.VK_CONTROL) & 0x8000
        return character >= _SPACE and character != _ERASE_WORD
