"""Holds the entry point, which picks the language and runs the command that was asked for.

Every failure is reported in one line, and never as a traceback. Each command's modules are imported
only when it runs, which keeps the start short.
"""

import gc
import sys
from collections.abc import Sequence

from copas.cli import flags
from copas.cli.failures import log_and_name_log_file, report_failure
from copas.devices.console import attach_parent_console
from copas.devices.printer import print_line
from copas.devices.system_language import system_languages
from copas.narration.language import Language, preferred_tag
from copas.settings.loading import Settings
from copas.settings.values import BadInput, Values

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    settings = Settings()
    if "bot" not in arguments[:1]:
        settings.read()
    wanted = [flags.requested_language(arguments), settings.language, *system_languages()]
    language = Language(preferred_tag(wanted), settings.keys.key_of)
    may_speak = not {"bot", "serve", "--terminal"} & set(arguments)
    attach_parent_console()
    try:
        _run(*flags.parse(arguments), settings, language)
    except BadInput as error:
        report_failure(error.text(language), language, may_speak=may_speak)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        text = language("fatal-error", where=log_and_name_log_file(language, error))
        report_failure(text, language, may_speak=may_speak)
        return _FAILED
    return 0


def _run(command: str, values: Values, settings: Settings, language: Language) -> None:
    if "help" in values:
        print_line("\n".join(flags.help_lines(language, command)))
    elif "version" in values:
        from importlib.metadata import version

        print_line(f"Copas {version('copas')}")
    elif command == "bot":
        from copas.cli.bot import run_bot

        run_bot(values)
    elif command == "serve":
        from copas.cli.serve import run_server

        run_server(values, language)
    elif command == "doctor":
        from copas.cli.doctor import run_doctor

        run_doctor(values, settings.preferences(values, language), settings.warnings)
    elif "browser" in values:
        from copas.cli.browser import BrowserLauncher

        BrowserLauncher(values, settings.preferences(values, language), settings).run()
    else:
        # A garbage collection while modules load finds nothing, and delays the first words.
        # `GameLauncher` turns collection on again once they have been said.
        gc.disable()
        from copas.cli.play import GameLauncher

        GameLauncher(values, settings.preferences(values, language), settings).run()
