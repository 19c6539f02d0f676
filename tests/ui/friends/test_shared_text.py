"""Tests F9 at a shared table, which goes on while the text is being read."""

from copas import Rules
from tests.ui.friends.friends import Friend, play, to_the_turn_of
from tests.ui.reading import ListeningReader, Reader


class ReadingFriend(Reader, Friend):
    """A `Friend` whose window has native text controls."""


class ListeningFriend(ListeningReader, Friend):
    """A `ReadingFriend` for whom speech takes time, and is cut by keys."""


def gather(server, friend, **chosen):
    ana = friend("Ana", server.address(), rules=Rules(no_passing=True))
    ana.hear("Waiting room")
    (bob := ReadingFriend("Bob", server.address(), **chosen)).hear("Waiting room")
    return ana, bob


def start(ana, bob):
    ana.until(lambda: len(ana.session.state.people) == 2)
    ana.press("enter")
    ana.until(lambda: ana.table and bob.table)


def test_the_game_is_heard_while_the_text_stays_and_a_stale_line_says_so(server, friend):
    ana, bob = gather(server, friend)
    bob.press("f9")
    assert bob.lines[:3] == ["Waiting room.", "Ana", "Bob"]
    start(ana, bob)
    assert bob.app.document.title == "Waiting room"
    assert bob.press("enter")[0].startswith("The screen has changed.")
    to_the_turn_of(ana, bob)
    bob.press("f9")
    bob.caret = next(at for at, line in enumerate(bob.app.document.lines) if line.target)
    card, said = bob.line, len(bob.speech)
    ana.chat("Oi {x}")
    bob.hear("Ana says")
    assert bob.press("f9") == [f"Updated. {card}"]
    assert "Ana says: Oi {x}" in bob.lines
    document = bob.app.document
    play([ana], lambda: bob.view.legal_cards)
    assert [each for each in bob.speech[said:] if each.startswith(("Your turn", "Your lead"))]
    assert bob.app.document is document
    assert bob.press("enter")[0].startswith(card)


def test_a_card_that_was_played_for_the_reader_is_said_to_be_gone(server, friend):
    ana, bob = gather(server, friend, double_press=0.3)
    start(ana, bob)
    play([ana], lambda: bob.view.legal_cards)
    bob.press("f9")
    held = len(bob.view.hand)
    bob.table.move([bob.table.cursor_card])  # As "Play a forced card" does.
    play([ana], lambda: len(bob.view.hand) < held and bob.view.legal_cards)
    bob.wait(5)
    for _ in range(2):  # The second Enter was to play that card.
        assert bob.press("enter", gap=0.5)[0].startswith("That card has left your hand.")
    assert len(bob.view.hand) == held - 1


def test_a_cut_prompt_is_said_again_but_never_names_a_card_that_the_cursor_has_left(server, friend):
    ana = friend("Ana", server.address(), rules=Rules(no_passing=True))
    ana.hear("Waiting room")
    (bob := ListeningFriend("Bob", server.address(), pace="instant")).until(lambda: bob.session)
    start(ana, bob)
    bob.press("f9")
    play([ana], lambda: bob.view.legal_cards)
    prompt = bob.until_speaking("Your turn" if bob.view.trick else "Your lead")
    bob.press("down")
    assert bob.until_speaking(prompt) and not bob.last.interrupt
    offered = f"card:{bob.table.cursor_card}"
    lines = bob.app.document.lines
    bob.caret = next(at for at, line in enumerate(lines) if line.target not in ("", offered))
    card = bob.line
    heard = bob.listen("enter")
    assert prompt not in heard
    assert heard[0].startswith(card) and card in heard[-1] and "Your " in heard[-1]


def test_at_step_pace_the_reader_is_told_that_the_table_waits(server, friend):
    ana, bob = gather(server, friend, pace="step")
    bob.press("f9")
    start(ana, bob)
    awaits = bob.preferences.language("table-awaits-you")
    play([ana], lambda: awaits in bob.speech)


def test_a_spectator_reads_the_table_and_no_hand(server, friend):
    ana, bob = gather(server, friend)
    start(ana, bob)
    (eve := ReadingFriend("Eve", server.address())).until(lambda: eve.table)
    eve.press("f9")
    assert "You are watching." in eve.lines
    assert "Bob: score 0, this round 0" in eve.lines
    assert not any(line.target for line in eve.app.document.lines)
