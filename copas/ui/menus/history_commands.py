"""Handles the commands that step through the history, filter it by topic and copy it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.ui.core.context import Context
from copas.ui.core.history import MAX_ENTRIES, Topic
from copas.ui.core.screen import Handlers

# Takes the lines of the history when there is no clipboard to copy them to.
ExportHistory = Callable[[Sequence[str]], None]


def history_handlers(context: Context, export: ExportHistory) -> Handlers:
    return {
        "history-back": partial(_step, context, -1),
        "history-forward": partial(_step, context, 1),
        "history-start": partial(_step, context, -MAX_ENTRIES - 1),
        "history-end": partial(_step, context, MAX_ENTRIES),
        "history-topic": partial(_next_topic, context),
        "history-copy": partial(_copy, context, export),
    }


def _step(context: Context, by: int) -> None:
    if (reached := context.speaker.history.step(by)) is None:
        _say_empty(context)
        return
    announcement, has_stopped = reached
    if has_stopped:
        language, edge = context.language, "history-oldest" if by < 0 else "history-latest"
        announcement = Announcement(
            language(edge, entry=announcement.speech),
            language("braille-edge", line=announcement.braille_text),
        )
    context.speaker.say(replace(announcement, cue=Cue.EDGE if has_stopped else None))


def _next_topic(context: Context) -> None:
    context.speaker.history.next_topic()
    context.say("history-topic", topic=context.speaker.history.topic)


def _copy(context: Context, export: ExportHistory) -> None:
    if not (lines := context.speaker.history.lines()):
        _say_empty(context)
    elif not context.copy(
        "\n".join(lines), lambda: context.say("history-copied", count=len(lines))
    ):
        export(lines)


def _say_empty(context: Context) -> None:
    topic = context.speaker.history.topic
    context.say(
        "history-empty" if topic is Topic.ALL else "history-none-of-topic", Cue.EDGE, topic=topic
    )
