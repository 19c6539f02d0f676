"""Tests the picture of a shared table, for those who play or watch by taps."""

from copas import Rules
from copas.ui.table.collaborators.continue_button import SHARED_SHEET_SECONDS
from tests.ui.friends.friends import Friend, drop
from tests.ui.tapping import Tapper


class TappingFriend(Tapper, Friend):
    """A `Friend` who has no keyboard."""

    def tap(self, *names):
        return super().tap(*names, gap=0)


def test_a_table_is_opened_watched_and_joined_by_taps(server, friend):
    ana = TappingFriend("Ana", server.address())
    ana.until(lambda: ana.picture.panel.people == ("Ana",))
    ana.tap("Start")
    ana.until(lambda: ana.table)
    assert [each.note for each in ana.picture.table.seats] == ["", *["computer"] * 3]
    (bob := TappingFriend("Bob", server.address())).until(lambda: bob.table)
    table = bob.picture.table
    assert (table.hand, any(each.is_me for each in table.seats)) == ((), False)
    assert not {"Hand", "Hint"} & {each.label for each in table.questions}
    bob.tap("Chat")
    bob.app.set_text("Oi")
    bob.tap("Send", "Ask for a seat")
    ana.until(lambda: ana.actions == ["People"])
    assert "Bob says: Oi" in ana.picture.news
    ana.tap("People", "Bob", "item:0")
    bob.until(lambda: bob.picture.table.hand)
    assert bob.picture.table.seats[0].is_me


def test_an_absent_player_is_shown_and_the_sheet_holds_nobody_up_for_long(server, proxy, friend):
    ana = TappingFriend("Ana", server.address(), rules=Rules(players=3))
    ana.until(lambda: ana.picture.panel.people)
    friend("Bob", proxy.address())
    ana.hear("Bob joins")
    ana.tap("Start")
    ana.until(lambda: ana.table)
    drop(proxy, *friend.everyone)
    ana.tap("card:" + str(ana.view.hand[0]))
    assert "disconnected" in [each.note for each in ana.picture.table.seats]
    ana.tap("People", "Bob", "item:0")
    ana.until(lambda: not ana.actions)
    while ana.until(lambda: ana.has_to_move or ana.actions) and not ana.picture.table.sheet:
        ana.move() if ana.has_to_move else ana.tap("Skip")
    ana.wait(SHARED_SHEET_SECONDS - 1)
    assert ana.picture.table.sheet
    ana.wait(2)
    assert ana.picture.table.is_passing
