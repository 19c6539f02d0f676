"""Checks the page's order for a reader, and where its focus goes, against the real `App`."""

import re

import pytest

from tests.browser.screens import ShownPage, serving_page
from tests.ui.tapping import Tapper


class JoinedPage(ShownPage):
    """A page whose messages reach a player's `App` each time that the test calls `exchange`."""

    def __init__(self, chromium, link, player, **device):
        super().__init__(chromium, link, **device)
        self.player = player
        self.exchange()

    def exchange(self):
        app = self.player.app
        actions = {"activate": app.activate, "focus": app.focus, "key": app.press}
        for _ in range(2):  # A picture can move the focus, of which the page then tells.
            for message in self.take_sent():
                (actions | {"text": app.set_text})[message.pop("type")](*message.values())
            self.player.loop.advance(1)
            self.show(self.player.picture)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.exchange()

    def tap(self, target):
        self.page.locator(f'[data-target="{target}"]').tap()
        self.exchange()

    @property
    def hand(self):
        return self.player.picture.table.hand

    @property
    def cursor(self):
        picture = self.player.picture
        entries = picture.panel.items if picture.panel else picture.table.hand
        return next(entry.target for entry in entries if entry.is_cursor)


@pytest.fixture
def join(chromium):
    with serving_page() as link:
        yield lambda player, **device: JoinedPage(chromium, link, player, **device)


def at_first_play():
    player = Tapper(level="easy")
    player.tap_until(lambda table: table.is_my_turn and not table.is_passing and table.trick)
    return player


def test_a_reader_meets_the_news_the_trick_the_hand_and_the_questions_in_turn(join):
    shown = join(at_first_play())
    picture = shown.player.picture
    table = picture.table
    expected = [
        table.round,
        picture.news,
        "Repeat",
        *(card.label for card in table.trick),
        table.status,
        'toolbar "Your hand"',
        *(f'button "{card.label}"' for card in table.hand),
        *(f'button "{button.label}"' for button in table.questions),
        *(seat.label for seat in table.seats),
    ]
    tree = shown.page.locator("main").aria_snapshot()
    assert re.search(".*".join(map(re.escape, expected)), tree, re.DOTALL), tree
    # The drawings say nothing, so each card and each seat is met once.
    assert "img" not in tree
    assert tree.count("listitem") == len(table.trick) + len(table.seats)


def test_a_tapped_cards_focus_goes_to_its_neighbour_and_no_other_card_is_replaced(join):
    shown = join(at_first_play(), has_touch=True, is_mobile=True)
    assert shown.focus() == "title"
    shown.page.evaluate("document.querySelectorAll('.card').forEach((card) => (card.isOld = true))")
    index = next(index for index, card in enumerate(shown.hand) if not card.is_blocked)
    played, neighbour = (card.target for card in shown.hand[index : index + 2])
    shown.tap(played)
    assert shown.focus() == played
    shown.tap(played)
    assert played not in [card.target for card in shown.hand]
    assert shown.focus() == shown.cursor == neighbour
    assert shown.page.locator(".card").evaluate_all("cards => cards.every((card) => card.isOld)")


def test_the_focus_is_on_the_cursor_or_the_empty_hand_all_through_a_round(join):
    shown = join(Tapper(level="easy"))
    shown.press("Space", "ArrowRight", "Space", "ArrowRight", "Space", "Enter")
    while shown.hand:
        assert shown.focus() == shown.cursor
        targets = [card.target for card in shown.hand]
        wanted = next(index for index, card in enumerate(shown.hand) if not card.is_blocked)
        steps = wanted - targets.index(shown.cursor)
        shown.press(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))
        assert shown.focus() == targets[wanted]
        shown.press("Enter")
        assert len(shown.hand) < len(targets)
    assert shown.focus() == "hand"
    shown.press("Enter")
    assert shown.focus() == shown.cursor


def test_news_leaves_a_fingers_focus_alone_and_enter_then_acts_on_the_focused_card(join):
    shown = join(at_first_play(), has_touch=True, is_mobile=True)
    focused, other = (card.target for card in shown.hand[:2])
    shown.tap(focused)
    picture = shown.player.picture
    hand = tuple(card._replace(is_cursor=card.target == other) for card in shown.hand)
    shown.show(picture._replace(news="News.", table=picture.table._replace(hand=hand)))
    assert shown.focus() == focused
    shown.page.keyboard.press("Enter")
    assert shown.take_sent() == [
        {"type": "focus", "target": focused, "version": picture.version},
        {"type": "key", "key": "enter"},
    ]


def test_enter_plays_the_focused_card_though_the_move_of_the_focus_was_lost(join):
    shown = join(at_first_play())
    wanted = next(c.target for c in shown.hand if not c.is_blocked and c.target != shown.cursor)
    before = {card.target for card in shown.hand}
    shown.page.locator(f'[data-target="{wanted}"]').focus()
    shown.take_sent()
    shown.press("Enter")
    assert before - {card.target for card in shown.hand} == {wanted}


def test_a_hand_sorted_anew_keeps_its_focus(join):
    shown = join(at_first_play())
    shown.press("ArrowRight", "ArrowRight")
    picture, focused = shown.player.picture, shown.focus()
    shown.page.evaluate("window.blurs = 0; addEventListener('focusout', () => blurs++)")
    hand = shown.hand[::-1]
    shown.show(picture._replace(table=picture.table._replace(hand=hand)))
    targets = shown.page.locator(".card").evaluate_all("all => all.map((c) => c.dataset.target)")
    assert targets == [card.target for card in hand]
    assert (shown.focus(), shown.page.evaluate("blurs")) == (focused, 0)


def test_a_new_screen_takes_the_focus_and_a_return_restores_it(join):
    shown = join(at_first_play(), has_touch=True, is_mobile=True)
    shown.tap("command:menu")
    assert shown.focus() == "title"
    shown.tap(shown.player.picture.panel.buttons[-1].target)
    assert shown.focus() == "command:menu"

    shown.press("ArrowRight")
    card = shown.cursor
    assert shown.focus() == card
    shown.press("Escape", "ArrowDown")
    assert shown.focus() == shown.cursor == shown.player.picture.panel.items[1].target
    shown.press("Escape")
    assert shown.focus() == card


def test_a_late_picture_does_not_undo_typing(join):
    player = Tapper(deal=False)
    player.tap_item("menu-settings")
    player.tap_item("option-name")
    shown = join(player)
    assert shown.focus() == "field"
    shown.page.keyboard.type("Ana")
    for message in shown.take_sent():
        player.app.set_text(message["text"])
        shown.show(player.picture)
        assert shown.page.input_value("#field") == "Ana"
    shown.press("Enter")
    assert player.preferences.name == "Ana"
    assert shown.focus() == shown.cursor


def test_a_finished_trick_is_swept_from_sight_but_not_from_a_reader(join):
    player = Tapper(level="easy")
    picture = player.tap_until(lambda table: any(card.takes_trick for card in table.trick))
    page = join(player).page
    page.locator("#trick .is-winner .seal").wait_for()
    page.locator("#trick .is-winner .face").wait_for(state="hidden")
    tree = page.locator("#trick").aria_snapshot()
    assert all(card.label in tree for card in picture.table.trick)
