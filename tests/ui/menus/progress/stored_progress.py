"""Stores grades, reviews and games with friends, and opens the progress that they make."""

import json

from tests.storage.saving_players import SAMPLES, put, saving_player

DAY = 86_400
MARCH_1 = 1_803_902_400  # At noon in 2027.


def put_grades(leads, stake=1):
    """Stores a graded round for each lead, five to a day."""
    rounds = [
        {"when": MARCH_1 + number // 5 * DAY, "lead": lead, "stake": stake, "game": "a"}
        for number, lead in enumerate(leads)
    ]
    put("rating.json", json.dumps({"version": 2, "rounds": rounds}))


def put_reviews(rounds, **costs):
    """Stores reviews in which each round missed each idea, at that cost."""
    slips = [
        {"decision": 0, "better": "2S", "cost": cost, "idea": idea, "stake": ""}
        for idea, cost in costs.items()
    ]
    reviews = {str(number + 1): {"moves": "", "slips": slips} for number in range(rounds)}
    put("games/reviews/a.json", json.dumps({"version": 3, "rounds": reviews}))


def put_game_with_friends(game_id, names, friends, scores, days_later=0):
    """Stores a game as version 0.2.0 did, with the player at seat 1 and these last scores."""
    game = json.loads((SAMPLES / "friends-finished-1.json").read_bytes())
    events = game["events"].replace("scores 8 38 1 5", " ".join(map(str, ("scores", *scores))))
    result = game["result"] | {
        "friends": friends,
        "place": 1 + sum(each < scores[1] for each in scores),
        "finished": game["result"]["finished"] + days_later * DAY,
    }
    changes = {"names": names, "friends": friends, "events": events, "result": result}
    put(f"games/friends/finished/{game_id}.json", json.dumps(game | changes))


def open_progress(*messages, tag="en", **chosen):
    """Starts Copas, opens the progress, and chooses the items that have these messages."""
    player = saving_player(tag, **chosen)
    path = ("menu-your-games", "menu-progress", *messages)
    player.choose(*map(player.preferences.language, path))
    return player
