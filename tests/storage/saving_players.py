"""Makes test players whose games and settings are really saved, in the test's COPAS_HOME."""

from copas.storage.folders import home
from testkit.player import Player
from tests.storage.stores import SAMPLES, put

__all__ = ["SAMPLES", "put"]


def saving_player(lang="en", **chosen):
    return Player(lang, saves=True, **{"deal": False} | chosen)


def files(pattern):
    return sorted(home().glob(pattern))


def finish_a_game(seed=1, **chosen):
    player = saving_player(deal=True, seed=seed, **{"limit": 30, "level": "easy"} | chosen)
    player.tab_and_enter(until=lambda: player.view.over)
    player.close()
    return player


def read_menu_items(player):
    """Walks down the open menu, and returns each item's words without its position."""
    heard = [player.ask("home")]
    while (item := player.ask("down")) and player.last.cue != "edge":
        heard.append(item)
    return [item.rsplit(" ", 3)[0].rstrip(",") for item in heard]
