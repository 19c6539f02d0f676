"""Lines of chat, each sent once and heard once, whatever the cuts."""

from collections.abc import Callable
from secrets import token_hex

from copas.narration.announcement import Announcement, Cue, sentences
from copas.net.limits import CHAT, CHAT_KEPT, MAX_CHAT, TokenBucket
from copas.net.messages import Chat, Request, Say, plain
from copas.net.tickets import Ticket
from copas.ui.core.navigation import Navigation
from copas.ui.core.text_prompt import Field, TextPrompt
from copas.ui.friends.presence import Company

_FIELD = Field("type-chat", "chat-full", MAX_CHAT)


class ChatPrompt(TextPrompt):
    """Its echo waits for any news that is still being spoken."""

    def press(self, key: str) -> None:
        self._speaker.yield_to_news()
        super().press(key)

    def type(self, text: str) -> None:
        self._speaker.yield_to_news()
        super().type(text)


class Chatter:
    """`send` says whether there was a connection to send on."""

    def __init__(
        self,
        navigation: Navigation,
        company: Company,
        ticket: Ticket,
        send: Callable[[Request], bool],
    ) -> None:
        self._navigation, self._company = navigation, company
        self._ticket, self._send = ticket, send
        self._unconfirmed: dict[str, Say] = {}
        # Short of the server's, so that a line is refused while it can still be sent again.
        self._allowance = TokenBucket(CHAT._replace(at_once=CHAT.at_once - 1))
        self.latest = ""

    def open(self) -> None:
        self._navigation.speaker.yield_to_news()
        self._navigation.push(ChatPrompt(self._navigation, _FIELD, self._say))

    def hear(self, line: Chat) -> None:
        ticket = self._ticket
        self._unconfirmed.pop(line.id.partition("-")[2], None)
        if line.id in ticket.chat or line.person == self._company.state.you:
            return
        ticket.chat = [*ticket.chat, line.id][-2 * CHAT_KEPT :]
        if line.name not in ticket.muted:
            say, name = self._navigation.preferences.language, self._company.spoken(line.name)
            self.latest = say("chat-line", name=name, text=line.text)
            self._navigation.speaker.interject(self.latest, Cue.CHAT)

    def refused(self, line_id: str) -> None:
        self._unconfirmed.pop(line_id, None)

    def send_again(self) -> None:
        for say in self._unconfirmed.values():
            self._send(say)

    def _say(self, typed: str) -> None:
        navigation, language = self._navigation, self._navigation.preferences.language
        if not (text := plain(typed)):
            navigation.back()
            return
        if len(self._unconfirmed) >= CHAT.at_once or not self._allowance.take():
            navigation.say("net-chat-too-fast", Cue.REFUSAL)
            return
        say = Say(token_hex(4), text)
        self._unconfirmed[say.id] = say
        later = "" if self._send(say) else language("chat-waits")
        navigation.screens.pop()
        navigation.speaker.report(
            Announcement(sentences(language("own-chat-line", text=text), later))
        )
