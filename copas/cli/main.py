"""The entry point: no way out of it is silent, and none shows a traceback."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress

from copas.cli import flags
from copas.devices.printer import print_line
from copas.devices.system_language import system_languages
from copas.narration.language import Language, preferred_tag
from copas.ui.commands import key_of

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    tag = preferred_tag([flags.language_asked_for(arguments), *system_languages()])
    language = Language(tag, key_of)
    try:
        _run(*flags.parse(arguments), language)
    except flags.BadInput as error:
        _tell_failure(error.text(language), language, arguments)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        from copas.cli.play import where_logged

        text = language("fatal-error", where=where_logged(language, error))
        _tell_failure(text, language, arguments)
        return _FAILED
    return 0


def _run(command: str, values: flags.Values, language: Language) -> None:
    if "help" in values:
        print_line("\n".join(flags.help_lines(language, command)))
    elif "version" in values:
        from importlib.metadata import version

        print_line(f"Copas {version('copas')}")
    elif command == "bot":
        from copas.cli.bot import run_bot

        run_bot(values)
    else:
        # Collecting garbage while everything loads finds none, and delays the first words.
        gc.disable()
        from copas.cli.play import Session

        Session(values, language).run()


def _tell_failure(text: str, language: Language, arguments: Sequence[str]) -> None:
    """Printed, and also spoken if there is no console whose screen reader would read it."""
    if sys.stderr:
        print_line(text, sys.stderr)
    if (sys.stderr and sys.stderr.isatty()) or {"bot", "--terminal"} & set(arguments):
        return
    from copas.devices.speech import platform_voice
    from copas.devices.voice import Utterance

    with suppress(Exception):  # It has been printed, and there is nothing else to try.
        voice = platform_voice()
        voice.say(Utterance(text, text, language.tag, interrupt=False))
        voice.finish()
