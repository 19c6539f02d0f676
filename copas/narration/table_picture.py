"""Builds the parts of a table's picture from a view, which holds no hidden card."""

from collections.abc import Collection, Sequence

from copas.narration import results
from copas.narration.announcement import capitalise
from copas.narration.card_names import card_name, rank_id
from copas.narration.language import Language
from copas.narration.picture import Ending, Face, HandCard, PlayedCard, ScoreSheet, SeatPicture
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.events import RoundScored
from copas.rules.view import View, next_to_play

_faces: dict[tuple[str, Card], Face] = {}  # A cache, by language tag and card.


def face(language: Language, card: Card) -> Face:
    if (key := (language.tag, card)) not in _faces:
        rank = rank_id(card)
        index = str(card.rank) if rank == "number" else language(f"window-rank-{rank}")
        suit, name = card.suit.name.lower(), card_name(language, card)
        _faces[key] = Face(str(card), index, card.rank, suit, name)
    return _faces[key]


def seat_order(words: Words, view: View) -> list[int]:
    """Returns the seats in order of play, from the listener's own."""
    return sorted(range(view.rules.players), key=words.offset)


def seats(words: Words, view: View, notes: dict[int, str]) -> tuple[SeatPicture, ...]:
    """`notes` has a remark for some of the seats, such as that the person is away."""
    is_under_way = len(view.trick) < view.rules.players and not view.yet_to_pass
    next_seat, points = next_to_play(view) if is_under_way else None, view.points
    dealt = view.rules.hand_size - len(view.tricks) if view.round_number else 0
    have_played = {play.seat for play in view.trick}

    def picture(seat: int) -> SeatPicture:
        name, note = capitalise(words.name_in_scores(seat)), notes.get(seat, "")
        label = words.language(
            "window-seat",
            name=f"{name}, {note}" if note else name,
            score=words.number(view.scores[seat]),
            points=words.number(points[seat]),
        )
        is_me = seat == view.seat
        cards_left = len(view.hand) if is_me else dealt - (seat in have_played)
        return SeatPicture(
            name, label, is_me, seat == next_seat, view.scores[seat], points[seat], cards_left, note
        )

    return tuple(map(picture, seat_order(words, view)))


def trick_id(view: View) -> str:
    return f"{view.round_number}.{len(view.tricks) + bool(view.trick)}"


def trick(words: Words, view: View) -> tuple[PlayedCard, ...]:
    """Returns the trick that is being played or, until the next lead, the one just taken."""
    taken = view.tricks[-1] if view.tricks and not view.trick else None
    order, played = seat_order(words, view), []
    for seat, card in taken.plays if taken else view.trick:
        shown, takes = face(words.language, card), bool(taken and taken.winner == seat)
        label = words.language(
            "window-taking-card" if takes else "window-played-card",
            name=words.name(seat, first_word=True),
            card=shown.name,
        )
        played.append(PlayedCard(order.index(seat), shown, label, takes))
    return tuple(played)


def hand(
    words: Words, view: View, cursor: Card | None, marks: Collection[Card], selected: Card | None
) -> tuple[HandCard, ...]:
    blocked = view.forbidden_cards() if view.turn == view.seat else {}
    has_yet_to_play = len(view.hand) == view.rules.hand_size

    def picture(card: Card) -> HandCard:
        shown = face(words.language, card)
        return HandCard(
            target=f"card:{shown.code}",
            face=shown,
            label=words.language("barred", card=shown.name) if card in blocked else shown.name,
            is_blocked=card in blocked,
            is_marked=card in marks,
            is_cursor=card == cursor,
            is_selected=card == selected,
            is_received=has_yet_to_play and card in view.got,
        )

    return tuple(map(picture, words.ordered(view.hand)))


def score_sheet(words: Words, view: View, rounds: Sequence[RoundScored]) -> ScoreSheet:
    say, order = words.language, seat_order(words, view)

    def row(heading: str, numbers: Sequence[int]) -> tuple[str, ...]:
        return (heading, *(str(numbers[seat]).replace("-", "\N{MINUS SIGN}") for seat in order))

    return ScoreSheet(
        title=say("menu-sheet"),
        columns=(say("window-rounds"), *(capitalise(words.name_in_scores(s)) for s in order)),
        rows=tuple(row(str(number), each.points) for number, each in enumerate(rounds, start=1)),
        totals=row(say("window-total"), view.scores),
    )


def ending(words: Words, view: View) -> Ending:
    order = seat_order(words, view)
    winners = tuple(sorted(map(order.index, view.winners)))
    return Ending(results.who_won(words, view), winners, view.seat in view.winners)
