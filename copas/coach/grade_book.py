"""Declares the record of graded rounds, from which the rating is worked out."""

from dataclasses import dataclass, field

MAX_ROUNDS_KEPT = 200  # The trend compares the later half of these with the earlier.
MAX_GAMES_GRADED = 300


@dataclass
class GradedRound:
    """What the player's choices in one round were worth. It is stored in rating.json."""

    when: int  # Its game's time, in seconds since 1970.
    lead: float  # The points that the graded choices gained on hard's. It is usually negative.
    stake: float  # What was at stake in the choices made with no help, where 1 is a usual round.
    game: str = ""  # Its game's ID. It is empty for a rough grade, which version 1 left.

    def __post_init__(self) -> None:
        if not (abs(self.lead) < 10_000 and 0 < self.stake < 100):
            raise ValueError("no such round")


@dataclass
class GradeBook:
    """The latest graded rounds, and which games they came from. It is stored as rating.json.

    Version 1 graded in another way, and did not say which game a round was from. Its grades stand
    in as rough ones until their games are graded again, and for ever if a game is gone.
    """

    rounds: list[GradedRound] = field(default_factory=list)  # Oldest first.
    assessed: dict[str, int] = field(default_factory=dict)  # By game: how many rounds are graded.
    rough: dict[str, int] = field(default_factory=dict)  # The same, for version 1.
    suggested: str = ""  # The ID of the last game at whose end another level was offered.

    def add(self, game_id: str, number: int, graded: GradedRound | None) -> None:
        """Adds a game's round, unless it is there already: another copy of Copas may grade it.

        `graded` is None if the player made no choice without help.
        """
        if number <= self.assessed.get(game_id, 0):
            return
        self.assessed = dict([*self.assessed.items(), (game_id, number)][-10 * MAX_GAMES_GRADED :])
        if graded:
            if number <= self.rough.get(game_id, 0):
                self._remove_rough_grade(graded.when)
            self.rounds = sorted([*self.rounds, graded], key=lambda each: each.when)
            del self.rounds[:-MAX_ROUNDS_KEPT]

    def remove_game(self, game_id: str, when: int) -> None:
        """Takes out the rounds of a game that was last played at that time."""
        self.rounds = [each for each in self.rounds if each.game != game_id]
        for _ in range(self.assessed.pop(game_id, 0), self.rough.pop(game_id, 0)):
            self._remove_rough_grade(when)

    def _remove_rough_grade(self, when: int) -> None:
        """Removes the latest one up to that time, which is likeliest to be from that game."""
        for at, each in reversed(list(enumerate(self.rounds))):
            if not each.game and each.when <= when:
                del self.rounds[at]
                return
