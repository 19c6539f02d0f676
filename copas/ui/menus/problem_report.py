"""Saves a problem report, as one text file for the player to send."""

import platform
import sys
import time
from pathlib import Path

from copas.storage.error_log import summarize_error_log
from copas.storage.exports import export_text
from copas.storage.folders import home
from copas.storage.os_errors import file_error_cause
from copas.ui.core.context import Context
from copas.ui.core.ports import Output

# A report has only the settings that affect what is heard. Others hold names and addresses.
_SETTINGS = (
    "lang",
    "output",
    "pace",
    "verbosity",
    "voice-speed",
    "rate",
    "braille-cells",
    "volume",
)


def save_report(context: Context, output: Output) -> None:
    language, activity = context.language, context.speaker.recorder.lines()
    settings = context.preferences.as_settings()

    def errors() -> list[str]:
        try:
            return summarize_error_log(home()) or [language("report-no-errors")]
        except OSError as error:
            return [language("cannot-do", cause=language(file_error_cause(error)))]

    def write() -> Path:
        from importlib.metadata import version

        sections = {
            "report-title": [
                f"Copas {version('copas')}, {time.strftime('%Y-%m-%d %H:%M')}",
                f"{platform.platform()}, Python {sys.version.split()[0]}",
                ", ".join(f"{name} = {settings[name]}" for name in _SETTINGS),
            ],
            "report-findings": output.diagnose(),
            "report-errors": errors(),
            "report-heard": activity,
        }
        lines = [line for title, body in sections.items() for line in (language(title), *body, "")]
        return export_text(f"{language('report-file')}-{time.strftime('%Y-%m-%d-%H%M')}", lines)

    context.loader.run_to_completion(
        write, lambda path: context.report("report-saved", file=str(path))
    )
