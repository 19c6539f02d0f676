"""Lists the collaborators that all tables have, ahead of those of each kind of table."""

from copas.ui.table.collaborators.card_jumps import CardJumps
from copas.ui.table.collaborators.continue_button import ContinueButton
from copas.ui.table.collaborators.matched_opening import MatchedOpening
from copas.ui.table.collaborators.play_controls import PlayControls
from copas.ui.table.collaborators.questions import Questions
from copas.ui.table.collaborators.terse_speech import TerseSpeech
from copas.ui.table.screen import CollaboratorFactory


def with_basic_collaborators(*extra: CollaboratorFactory) -> list[CollaboratorFactory]:
    """Returns the collaborators that even a spectator's table has, followed by `extra`."""
    return [Questions, PlayControls, ContinueButton, TerseSpeech, MatchedOpening, *extra]


def with_default_collaborators(*extra: CollaboratorFactory) -> list[CollaboratorFactory]:
    """Returns the collaborators of a table at which the player has a seat, followed by `extra`."""
    return with_basic_collaborators(CardJumps, *extra)
