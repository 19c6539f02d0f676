"""Words how a table's rules differ from the usual ones, which is said as the game opens."""

from copas.narration.announcement import join_sentences
from copas.narration.words import Words
from copas.rules.cards import PACK
from copas.rules.variant import SWITCHES, Rules

# These rules have no message `house-NAME`. They are worded below, or with each deal.
_WORDED_SEPARATELY = ("jack_of_diamonds", "lowest_club_opens", "no_passing")


def differences(words: Words, rules: Rules) -> str:
    removed = [card for card in PACK if card not in rules.cards]
    added = [card for card in rules.cards if card not in PACK]
    deck = ""
    if rules.players == 6 and removed:
        deck = words.say(f"house-deck-{rules.deck}")
    elif removed or added:
        message = "house-removed" if removed else "house-added"
        deck = words.say(message, cards=words.the_cards(removed or added))
    is_usual_opening = rules.opening_card == Rules().opening_card
    chosen = [name for name in SWITCHES if getattr(rules, name) and name not in _WORDED_SEPARATELY]
    return join_sentences(
        deck,
        ""
        if is_usual_opening
        else words.say("house-opens", card=words.the_card(rules.opening_card)),
        words.say("house-jack") if rules.jack_of_diamonds else "",
        *(words.say(f"house-{name.replace('_', '-')}") for name in chosen),
    )
