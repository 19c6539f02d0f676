"""Turns speech off for a sighted guest. That takes a typed word, so stray keys cannot do it."""

from copas.ui.core.context import Context
from copas.ui.core.text_prompt import TextField, TextPrompt

_FIELD = TextField("type-guest-word", "guest-word-too-long", 40)


def ask_to_mute(context: Context) -> None:
    def check(typed: str) -> None:
        if typed.casefold() == context.language("guest-word"):
            context.stack.pop()
            context.speaker.mute()
        else:
            context.refuse("speech-stays-on")
            context.back()

    if context.speaker.is_muted:
        context.speaker.unmute()
    elif context.speaker.speaks:
        context.open(TextPrompt(context, _FIELD, check))
    else:
        context.refuse("no-speech-to-mute")
