"""Sends and announces chat at a shared table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import token_hex

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.net import messages
from copas.net.client.session import ClientSession
from copas.net.limits import CHAT, CHAT_KEPT, MAX_CHAT, TokenBucket
from copas.net.saved_seats import SavedSeat
from copas.table.names import sanitize_text
from copas.ui.core.context import Context
from copas.ui.core.history import Topic
from copas.ui.core.text_prompt import TextField, TextPrompt
from copas.ui.friends.announcing import spoken_name
from copas.ui.friends.phrases import PhraseMenu, chat_text

_FIELD = TextField("type-chat", "chat-full", MAX_CHAT, "chat")
# This is stricter than the server's rate, so that a line is refused while it is still in the field.
_RATE = CHAT._replace(burst=CHAT.burst - 1)


class ChatPrompt(TextPrompt):
    """Takes a line of chat. If the session ends meanwhile, it reads the line back as unsent."""

    def __init__(
        self, context: Context, session: ClientSession, send: Callable[[str], None]
    ) -> None:
        super().__init__(context, _FIELD, send)
        self._session = session

    def press(self, key: str) -> None:
        if self._session.is_over and key in ("enter", "escape") and self.text:
            _tell_unsent(self._context, self.text)
            self._context.back()
        else:
            super().press(key)


@dataclass(eq=False, repr=False)
class ChatController:
    """Sends the player's chat and stock phrases, and announces other people's.

    The server repeats recent lines on each new connection, so the saved seat remembers which have
    been heard. It also remembers who is muted.
    """

    context: Context
    session: ClientSession
    saved_seat: SavedSeat
    save_seat: Callable[[], None]
    latest: str = ""  # The last line received, which the window shows.
    _bucket: TokenBucket = field(default_factory=lambda: TokenBucket(_RATE))

    def open(self) -> None:
        self.context.open(ChatPrompt(self.context, self.session, self._send))

    def open_phrases(self) -> None:
        self.context.open(PhraseMenu(self.context, self._send_phrase))

    def receive(self, line: messages.Chat) -> None:
        saved_seat, language = self.saved_seat, self.context.language
        if line.id in saved_seat.chat or line.person == self.session.state.you:
            return
        saved_seat.chat = [*saved_seat.chat, line.id][-2 * CHAT_KEPT :]
        self.save_seat()
        if line.name not in saved_seat.muted:
            self.latest = language(
                "chat-line", name=spoken_name(language, line.name), text=chat_text(language, line)
            )
            self.context.speaker.interject(self.latest, Cue.CHAT)

    def toggle_mute(self, name: str) -> None:
        self.saved_seat.muted = sorted({*self.saved_seat.muted} ^ {name})
        self.save_seat()
        self.context.say("muted" if name in self.saved_seat.muted else "unmuted", name=name)

    def tell_unsent(self) -> None:
        """Reads back the lines that the server never confirmed."""
        for line in self._unconfirmed():
            _tell_unsent(self.context, line.text)

    def _unconfirmed(self) -> list[messages.Say]:
        return [each for each in self.session.unconfirmed if isinstance(each, messages.Say)]

    def _send_phrase(self, phrase: str) -> None:
        text = self.context.language(f"phrase-{phrase}")
        if self.session.is_over:
            _tell_unsent(self.context, text)
            self.context.back()
        else:
            self._send(text, phrase)

    def _send(self, typed: str, phrase: str | None = None) -> None:
        context, language = self.context, self.context.language
        if not (text := sanitize_text(typed)):
            context.back()
        elif len(self._unconfirmed()) >= CHAT.burst or not self._bucket.take():
            context.refuse("net-chat-too-fast")
        else:
            self.session.request(messages.Say(token_hex(4), text, phrase))
            context.stack.pop()
            later = "" if self.session.is_connected else language("chat-waits")
            announcement = Announcement(join_sentences(language("own-chat-line", text=text), later))
            context.speaker.report(announcement, Topic.CHAT)


def _tell_unsent(context: Context, text: str) -> None:
    context.speaker.report(
        Announcement(context.language("chat-unsent", text=text), cue=Cue.REFUSAL)
    )
