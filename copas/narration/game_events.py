"""Words the announcement of each game event. Each function gets the view after the event."""

from dataclasses import replace

from copas.narration import braille, card_selection, house_rules, results, spectator
from copas.narration.announcement import Announcement, capitalise, join_sentences, with_full_stop
from copas.narration.card_names import rank_id
from copas.narration.table_sounds import sound_of
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES, Card, of_suit
from copas.rules.scoring import bonus_cards, is_settled, jack_bonus, points_in
from copas.rules.tricks import Play, Trick
from copas.rules.variant import Rules
from copas.rules.view import View, is_spectator

_MIN_TRICKS_WORTH_SKIPPING = 2


def is_silent(event: events.Event, seat: int) -> bool:
    """Returns whether an event needs no announcement of its own."""
    if isinstance(event, events.TurnStarted):
        return event.seat != seat
    return isinstance(event, events.HandDealt | events.PassChosen)


def is_worth_skipping(view: View) -> bool:
    """Returns whether the hand has several cards left, which cannot change the round's score."""
    return len(view.hand) >= _MIN_TRICKS_WORTH_SKIPPING and is_settled(view.rules, view.tricks)


def announcement(
    words: Words, event: events.Event, view: View, cursor: Card | None
) -> Announcement:
    """Returns the event's speech, braille and cue. `cursor` is the card under the cursor."""
    cue, route = sound_of(event, view)
    return replace(_speech_and_braille(words, event, view, cursor), cue=cue, route=route)


def _speech_and_braille(
    words: Words, event: events.Event, view: View, cursor: Card | None
) -> Announcement:
    match event:
        case events.RoundStarted() if is_spectator(view):
            return spectator.round_started(words, view)
        case events.RoundStarted():
            return _round_started(words, view, cursor)
        case events.CardsPassed(cards=cards):
            return _exchange(words, "you-gave", view.seat + view.pass_offset, cards)
        case events.CardsReceived(cards=cards):
            return _exchange(words, "you-got", view.seat - view.pass_offset, cards)
        case events.TurnStarted() if cursor:
            return _your_turn(words, view, cursor)
        case events.CardPlayed(seat, card):
            return _card_played(words, view, Play(seat, card))
        case events.HeartsBroken():
            broken = words.braille.say("hearts-broken")
            line = words.first_that_fits([braille.table(words, view, broken), broken])
            return Announcement(words.say("hearts-broken"), line)
        case events.TrickTaken():
            return _trick_taken(words, view, event)
        case events.RoundScored():
            return results.round_scored(words, view, event)
        case events.GameOver():
            return results.game_over(words, view)
    raise TypeError(f"nothing to say of {event!r}")


def reminder(words: Words, view: View, cursor: Card | None) -> str:
    """Returns the shortest prompt to play or pass, or "" if the player has no move to make."""
    if cursor and view.legal_cards:
        return _your_turn(words, view, cursor).speech
    if cursor and view.must_pass:
        choose = cursor_position(words, cursor)
        return join_sentences(capitalise(pass_instruction(words, view)), choose)
    return ""


def cursor_position(words: Words, cursor: Card, message: str = "choose-pass") -> str:
    """Says which card the cursor is on, with the article that agrees with it."""
    return words.say(message, card=words.card(cursor), rank=rank_id(cursor))


def _your_turn(words: Words, view: View, cursor: Card) -> Announcement:
    card = capitalise(words.card(cursor))
    line, void = card_selection.cursor_line(words, view, cursor), _void_notice(words, view)
    if len(view.legal_cards) == 1:
        card = words.say("only-choice", card=card)
        label = words.braille.say(
            "only-choice", card=card_selection.cursor_label(words, view, cursor)
        )
        line = words.first_that_fits([braille.plays(words, view.trick, label), line])
    forms = [f"{line}; {void}", line] if void else [line]
    if not view.trick:
        forms.insert(0, words.say("braille-your-lead", line=line))
    message = "your-lead" if not view.trick else "your-turn-void" if void else "your-turn"
    return Announcement(
        words.say(message, void=void, card=card),
        words.first_that_fits(forms),
        describes_focus=f"{card}." if len(view.legal_cards) > 1 else "",
    )


def _void_notice(words: Words, view: View) -> str:
    if not view.trick or of_suit(view.hand, led := view.trick[0].card.suit):
        return ""
    return words.say("hand-void", suit=words.suit(led))


def pass_instruction(words: Words, view: View) -> str:
    if not view.pass_offset:
        return words.say("no-pass")
    if is_spectator(view):
        return spectator.pass_direction(words, view)
    name = words.name(view.seat + view.pass_offset)
    return words.say("pass-to", name=name, direction=words.direction(view.pass_offset))


def game_opening(words: Words, view: View) -> str:
    """Introduces the game and its house rules in the first round, and returns "" later."""
    if view.round_number > 1:
        return ""
    return join_sentences(
        game_started(words, view.rules), house_rules.differences(words, view.rules)
    )


def game_started(words: Words, rules: Rules) -> str:
    names = words.language.join(words.others)
    if rules.rounds:
        return words.say("game-of-rounds", count=rules.rounds, names=names)
    return words.say("game-started", limit=words.points(rules.limit), names=names)


def _round_started(words: Words, view: View, cursor: Card | None) -> Announcement:
    first = view.round_number == 1
    message = "choose-pass-first" if first else "choose-pass"
    speech = join_sentences(
        game_opening(words, view),
        words.say("round-started", round=view.round_number),
        pass_instruction(words, view),
        words.say("dealt", hand=words.hand(view.hand)),
        cursor_position(words, cursor, message) if cursor else "",
    )
    short = words.braille
    line = join_sentences(
        f"{short.card(cursor)};" if cursor else "",
        short.say("braille-round", round=view.round_number, passing=pass_instruction(short, view)),
        short.hand(view.hand),
    )
    if first and (differences := house_rules.differences(short, view.rules)):
        line = join_sentences(with_full_stop(line), differences)
    focus = cursor_position(words, cursor) if cursor else ""
    return Announcement(speech, line, describes_focus=focus)


def _exchange(words: Words, message: str, seat: int, cards: tuple[Card, ...]) -> Announcement:
    return words.speech_and_braille(
        lambda w: w.say(message, name=w.name(seat), cards=w.cards(cards))
    )


def _card_played(words: Words, view: View, play: Play) -> Announcement:
    speech = words.play(play, with_suit=not words.brief or needs_suit(view, play.card))
    return Announcement(speech, braille.latest_play(words, view))


def needs_suit(view: View, card: Card) -> bool:
    """Returns whether brief speech names the suit: for a lead, a discard or a special card."""
    follows = len(view.trick) > 1 and card.suit is view.trick[0].card.suit
    return is_special(view, card) or not follows


def is_special(view: View, card: Card) -> bool:
    """Returns whether the card is the queen of spades, or a card that a house rule scores."""
    return card == QUEEN_OF_SPADES or card in bonus_cards(view.rules)


def trick_result(words: Words, view: View, message: str, trick: Trick) -> str:
    jack, points = jack_bonus(view.rules, trick.cards), points_in(view.rules, trick.cards)
    return words.say_about(
        trick.winner,
        message,
        kind="jack" if jack else "points" if points else "clean",
        points=words.points(points),
        number=words.number(points),
        count=points - jack,
    )


def skip_offer(words: Words, view: View) -> str:
    """Offers to skip the rest of the round, if the latest trick left no points to be taken."""
    is_new = is_worth_skipping(view) and not is_settled(view.rules, view.tricks[:-1])
    return words.say("skip-offer") if is_new else ""


def _trick_taken(words: Words, view: View, event: events.TrickTaken) -> Announcement:
    trick, offer = event.trick, skip_offer(words, view)
    taken = trick_result(words, view, "trick-taken", trick)
    line = braille.trick(
        words, trick, event.points, after=offer and words.say("braille-skip-offer")
    )
    number = words.say("replay-trick", trick=len(view.tricks))
    recap = join_sentences(number, taken, *map(words.play, trick.plays))
    return Announcement(join_sentences(taken, offer), line, recap=recap)
