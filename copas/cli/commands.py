"""Picks the language, and runs the command that was asked for.

Every failure is reported in one line, and never as a traceback. Each command's modules are imported
only when it runs, which keeps the start short.
"""

import gc
from collections.abc import Sequence

from copas.cli import flags
from copas.cli.failures import log_and_name_log_file, report_failure
from copas.cli.window_attempt import WindowAttempt
from copas.devices.console import attach_parent_console
from copas.devices.printer import print_line
from copas.devices.system_language import system_languages
from copas.narration.language import Language, preferred_tag
from copas.settings.loading import Settings
from copas.settings.values import BadInput, Values

_FAILED, _BAD_INPUT = 1, 2


def run_command_line(arguments: Sequence[str], early_window: WindowAttempt | None) -> int:
    """Returns the exit status. `early_window` is the game's window, if it is already open."""
    settings = Settings()
    if "bot" not in arguments[:1]:
        settings.read()
    wanted = [flags.requested_language(arguments), settings.language, *system_languages()]
    language = Language(preferred_tag(wanted), settings.keys.key_of)
    may_speak = not {"bot", "serve", "--terminal"} & set(arguments)
    attach_parent_console()
    try:
        command, values = flags.parse(arguments)
        if command == "play" and not values.keys() & {"help", "version", "browser"}:
            from copas.cli.play import GameLauncher

            GameLauncher(values, settings.preferences(values, language), settings).run(early_window)
        else:
            gc.enable()
            _run_other(command, values, settings, language)
    except BadInput as error:
        report_failure(error.text(language), language, may_speak=may_speak)
        return _BAD_INPUT
    except Exception as error:
        text = language("fatal-error", where=log_and_name_log_file(language, error))
        report_failure(text, language, may_speak=may_speak)
        return _FAILED
    return 0


def _run_other(command: str, values: Values, settings: Settings, language: Language) -> None:
    """Runs anything but a game in the window or the terminal."""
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
    else:
        from copas.cli.browser import BrowserLauncher

        BrowserLauncher(values, settings.preferences(values, language), settings).run()
