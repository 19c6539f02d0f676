"""The collaborators that every table has."""

from copas.ui.table.collaborators.card_jumps import CardJumps
from copas.ui.table.collaborators.terse_speech import TerseSpeech
from copas.ui.table.screen import CollaboratorFactory


def with_default_collaborators(*own: CollaboratorFactory) -> list[CollaboratorFactory]:
    return [TerseSpeech, CardJumps, *own]
