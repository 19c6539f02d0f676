"""Lists the ideas, and finds those that are true of a move.

The comment on each form is the gist of its sentence, which is in `locales/*/ideas.ftl`. In those
comments CARD is the first of the form's `cards`.
"""

from collections.abc import Collection
from functools import lru_cache

from copas.coach.ideas import hand_shape, jack, moons, queen, scores, tricks
from copas.coach.ideas.idea import Form, Idea, IdeaInHand, PlayTest
from copas.coach.ideas.passes import PASS_TESTS
from copas.coach.ideas.situation import Situation
from copas.rules.cards import Move
from copas.rules.view import View


def _idea(name: str, outcome: str, play_test: PlayTest, forms: dict[str, Form]) -> Idea:
    pass_test, pass_forms = PASS_TESTS.get(name, (None, {}))
    return Idea(name, outcome, forms | pass_forms, play_test, pass_test)


# In the order of the course, from plain to subtle.
# fmt: off
IDEAS = (
    _idea("duck", "trick", tricks.duck, {
        "points": Form(66, "cards count"),  # The trick holds COUNT points. Stay under CARD.
        "queen": Form(52, "cards"),  # The queen could still fall on this trick. Stay under CARD.
        "risk": Form(44, "cards"),  # Somebody may discard a heart on this trick. Stay under CARD.
        "low": Form(46, "cards"),  # You cannot duck, but somebody may have to beat CARD.
    }),
    _idea("shed-high", "points", hand_shape.shed_high, {
        "discard": Form(50, "cards"),  # You cannot follow, so shed CARD before it wins a trick.
        "heart": Form(54, "cards"),  # Shed CARD: a high heart wins tricks full of points.
        "forced": Form(56, "cards"),  # You probably take this trick anyway, so spend CARD.
        "under": Form(41, "cards"),  # CARD is your highest that stays under the second of CARDS.
        "cheap": Form(39, "cards"),  # The queen cannot fall on this trick, so spend CARD cheaply.
        "now": Form(31, "cards"),  # CARD will win a trick some time. Better now than later.
        "top": Form(35, "cards suit"),  # CARD is your highest of SUIT, and could win a trick.
        "bare": Form(33, "cards suit count"),  # COUNT of SUIT are under CARD, your lowest there.
    }),
    _idea("drop-queen", "queen", queen.drop_queen, {
        "discard": Form(80),  # You cannot follow, so drop the queen.
        "follow": Form(80, "cards"),  # The queen goes safely under CARD.
        "force": Form(72, "cards"),  # Few spades are out, so CARDS will probably have to take her.
    }),
    _idea("under-queen", "queen", queen.under_queen, {
        "follow": Form(76, "cards"),  # The queen may come after you, and CARDS would catch her.
        "lead": Form(60, "cards"),  # The queen is out. Do not lead CARDS, which would catch her.
        "safe": Form(37),  # Your spades are all under the queen, so they are safe. Shed another.
    }),
    _idea("clean-trick", "points", tricks.clean_trick, {
        "first": Form(58, "cards"),  # No points can fall on the first trick, so shed CARD.
        "last": Form(58, "cards"),  # You are last and the trick has no points, so shed CARD.
        "early": Form(48, "cards suit count"),  # COUNT of SUIT are out, so all should follow.
        "lead": Form(42, "cards suit count"),  # Lead CARD while all should still follow SUIT.
    }),
    _idea("void", "points", hand_shape.void, {
        "last": Form(47, "suit"),  # It is your last of SUIT. A void lets you discard.
        "queen": Form(64, "suit"),  # It is your last of SUIT. Then you can drop the queen on it.
        "short": Form(34, "suit"),  # SUIT is your short suit: one more, and you can discard.
    }),
    _idea("shed-catcher", "queen", queen.shed_catcher, {
        "discard": Form(74, "cards"),  # The queen is out. Shed CARD before it catches her.
        "follow": Form(74, "cards"),  # CARD cannot catch the queen on this trick, so shed it now.
        "early": Form(73, "cards count"),  # With COUNT guards, CARD is safer now than later.
    }),
    _idea("flush-queen", "queen", queen.flush_queen, {
        "lead": Form(68, "count"),  # Your COUNT spades are all under the queen. Flush her out.
        "guarded": Form(55, "cards count"),  # COUNT low spades guard CARD, so you can flush her.
    }),
    _idea("guards", "queen", queen.guards, {
        "keep": Form(57, "cards count"),  # Keep your COUNT low spades: they guard CARD.
        "high": Form(62, "cards count"),  # You hold the queen, so CARD is safe, and saves a guard.
    }),
    _idea("keep-low", "points", hand_shape.keep_low, {
        "duck": Form(51, "cards"),  # Duck with the first of CARDS, and keep the second for later.
        "keep": Form(26, "cards"),  # Keep CARDS, to duck with later.
    }),
    _idea("lose-lead", "trick", tricks.lose_lead, {
        "sure": Form(53, "cards suit count"),  # All of SUIT that are out beat CARD: it must lose.
        "low": Form(45, "cards suit count"),  # COUNT higher of SUIT are out: CARD should lose.
        "stay-out": Form(40),  # Let this trick go: you have no safe card to lead next.
        "follow": Form(25, "cards"),  # CARD is more likely to win. Let another seat lead next.
        "high": Form(32, "cards"),  # CARD is more likely to win, and leave you in the lead.
    }),
    _idea("hide-queen", "queen", queen.hide_queen, {
        "lead": Form(59, "count"),  # You hold the queen with COUNT other spades. Lead elsewhere.
        "follow": Form(78),  # Hold the queen back: here she could well win the trick.
        "keep": Form(38, "count"),  # With COUNT guards the queen can wait. Shed another card.
    }),
    _idea("exit-card", "points", hand_shape.exit_card, {
        "keep": Form(36, "cards"),  # Keep CARDS, your way to give up the lead later.
    }),
    _idea("count-suit", "points", tricks.count_suit, {
        "gone": Form(63, "suit"),  # Nobody else has SUIT, so a trick in it draws discards.
        "void": Form(61, "suit seat"),  # SEAT has no SUIT, and can discard points if you win in it.
        "few": Form(49, "suit count"),  # Only COUNT of SUIT are out, so a winner draws discards.
        "hearts": Form(50, "cards count"),  # COUNT hearts are under CARD: led, it may win hearts.
        "dead": Form(43, "suit"),  # Nobody else can lead SUIT, so shed from another suit.
    }),
    _idea("stop-moon", "their-moon", moons.stop_moon, {
        "take": Form(86, "cards seat"),  # SEAT has every point. Take this trick to stop the moon.
        "lead": Form(84, "cards seat"),  # SEAT has every point. CARD wins a heart, and stops it.
        "give": Form(70, "cards seat"),  # SEAT has every point. A heart to another seat stops it.
        "heart": Form(69, "cards seat"),  # SEAT has every point, and may be unable to beat CARD.
        "first": Form(70),  # These are the first points. Take them, and nobody else can shoot.
        "hold": Form(68, "seat"),  # SEAT has every point, and this trick. Keep yours for another.
    }),
    _idea("stopper", "their-moon", moons.stopper, {
        "keep": Form(82, "cards seat"),  # SEAT has every point. Keep CARD to stop the moon.
        "guard": Form(81, "cards suit seat"),  # SEAT has every point. Keep SUIT, to guard CARD.
        "early": Form(60, "cards"),  # Nobody has a point yet. Keep CARD in case of a moon.
    }),
    _idea("shoot", "moon", moons.shoot, {
        "lead": Form(88, "cards"),  # Go for the moon: nobody can beat CARD.
        "take": Form(88, "cards"),  # Go for the moon: take this trick.
        "keep": Form(88, "cards"),  # Go for the moon: shed CARD, and keep your winners.
        "high": Form(87, "cards"),  # Go for the moon: CARD will probably win.
        "points": Form(86),  # Go for the moon: a point that another seat takes would end it.
        "clear": Form(85, "cards"),  # Go for the moon: lose CARD now, while all should follow.
        "heart": Form(85, "cards"),  # Go for the moon: lead CARD while others may still duck it.
    }),
    _idea("aim-at-leader", "their-queen", scores.aim_at_leader, {
        "give": Form(65, "cards seat"),  # SEAT is your closest rival, and is winning this trick.
        "hold": Form(67, "cards seat"),  # Save the queen for SEAT, your closest rival.
    }),
    _idea("end-game", "win", scores.end_game, {
        "give": Form(92, "cards seat"),  # You lead, and CARD can take SEAT to the limit.
        "duck": Form(92, "seat"),  # You lead, and this trick can take SEAT to the limit. Leave it.
    }),
    _idea("prolong-game", "loss", scores.prolong_game, {
        "spare": Form(92, "cards seat"),  # CARD could take SEAT to the limit while you are behind.
        "take": Form(92, "seat"),  # This trick could take SEAT to the limit, so take it yourself.
    }),
    _idea("jack", "jack", jack.jack, {
        "take": Form(90, "cards"),  # The jack of diamonds is on the table. Try to take it.
        "cash": Form(90),  # Your jack of diamonds wins this trick.
        "hold": Form(71),  # Hold the jack of diamonds until it can win.
        "catcher": Form(69, "cards"),  # Keep CARDS to catch the jack of diamonds.
        "guard": Form(55),  # Keep your other diamonds, to guard the jack until it can win.
        "win": Form(54),  # The jack is yet to fall, and goes to who wins the last tricks. Win this.
        "save": Form(54, "cards"),  # The jack is yet to fall. Keep CARD to win a late trick.
    }),
)
# fmt: on
IDEA_NAMES = tuple(idea.name for idea in IDEAS)
EVERY_OUTCOME = frozenset(idea.outcome for idea in IDEAS)  # As `proved`, it leaves no idea out.
_BY_NAME = dict(zip(IDEA_NAMES, IDEAS, strict=True))

# A hint tests many moves of one view.
_situation_of = lru_cache(maxsize=2)(Situation)


def idea_named(name: str) -> Idea:
    return _BY_NAME[name]


def ideas_of(view: View, move: Move, proved: Collection[str] = ()) -> list[IdeaInHand]:
    """Returns the ideas that are true of the move, the most telling first.

    `proved` names the outcomes that rollouts show the move to improve. An idea that needs proof is
    left out unless its outcome is among them.
    """
    return [
        each
        for each in _all_ideas_of(_situation_of(view), move)
        if not each.needs_proof or idea_named(each.name).outcome in proved
    ]


def ideas_between(
    view: View, better: Move, worse: Move, proved: Collection[str] = ()
) -> list[IdeaInHand]:
    """Returns the ideas that are true of `better` and false of `worse`, the most telling first."""
    of_better, of_worse = ideas_of(view, better, proved), ideas_of(view, worse, proved)
    if view.must_pass:  # Both may shed a high card, and still differ in which.
        return [each for each in of_better if each not in of_worse]
    if _situation_of(view).are_equivalent(better + worse):
        return []

    def is_false_of_worse(idea: IdeaInHand) -> bool:
        if idea.against:
            return worse[0] in idea.against
        # A stronger form still tells the plays apart: "it must lose", beside "it should lose".
        rivals = (each for each in of_worse if each.name == idea.name and not each.against)
        return all(_weight(each) < _weight(idea) for each in rivals)

    return list(filter(is_false_of_worse, of_better))


@lru_cache(maxsize=4)  # The better move is compared with one move after another.
def _all_ideas_of(situation: Situation, move: Move) -> list[IdeaInHand]:
    found = (each for idea in IDEAS for each in idea.test(situation, move))
    return sorted(found, key=_weight, reverse=True)


def _weight(idea: IdeaInHand) -> int:
    return _BY_NAME[idea.name].forms[idea.form].weight
