"""The collaborators that every table has."""

from copas.ui.table.jumps import Jumps
from copas.ui.table.screen import Part
from copas.ui.table.terse import Terse


def usual_and(*own: Part) -> list[Part]:
    return [Terse, Jumps, *own]
