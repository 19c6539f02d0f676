"""Drives players through the real interface, at tables on real sockets."""

import re

from copas import Rules
from testkit.player import Player
from testkit.waiting import wait_for

SHORT = Rules(limit=1)


class MemoryClipboard:
    """A clipboard in memory, which pastes with stray white space as real ones do."""

    text = ""

    def copy(self, text, then):
        self.text = text
        then()
        return True

    def paste(self, then):
        then(f" {self.text}\r\n")


class Friend(Player):
    """A `Player` who can wait for the network. `everyone` has all those in the test."""

    everyone = ()

    def __init__(self, name, join=None, lang="en", **chosen):
        chosen = {"level": "easy", "double_press": 0} | ({"name": name} if name else {}) | chosen
        super().__init__(lang, deal=False, join=join, **chosen)
        self._read = 0
        self.everyone.append(self)

    @property
    def presenter(self):
        return self.app.friends.presenter

    @property
    def session(self):
        return self.presenter and self.presenter.session

    @property
    def saved_seat(self):
        return self.presenter.saved_seat

    @property
    def table(self):
        return self.presenter and self.presenter.game.table

    @property
    def has_to_move(self):
        return bool(self.table and (self.view.must_pass or self.view.legal_cards))

    def until(self, condition):
        """Waits for a condition. Every friend gets their messages, but their clocks stand still."""

        def check():
            for friend in self.everyone:
                friend.loop.advance(0)
            return condition()

        return wait_for(check, lambda: self.speech[-6:])

    def hear(self, text):
        """Waits for the next spoken line that has this text, and returns it."""

        def found():
            return next(
                (n for n, s in enumerate(self.speech, 1) if n > self._read and text in s), 0
            )

        self._read = self.until(found)
        return self.speech[self._read - 1]

    def press(self, keys, gap=0):
        return super().press(keys, gap)

    def write(self, text):
        self.type(text)
        return self.press("enter")

    def chat(self, text):
        self.press("m")
        return self.write(f"m{text}")

    def close(self):
        self.app.friends.close()
        self.write_queue.flush()


def link_heard(host):
    return re.search(r"[\d.]+:\d+/\S+", host.hear("The link is"))[0]


def hosted_pair(friend, *, start=True):
    """Returns Ana, who hosts on the home network, and Bob, who has joined her."""
    ana = friend("Ana", rules=SHORT)
    ana.choose("Play with friends", "Host")
    bob = friend("Bob", link_heard(ana))
    ana.hear("Bob joins")
    bob.hear("Waiting room")
    if start:
        ana.press("enter")
        ana.until(lambda: ana.table and bob.table)
    return ana, bob


def play(friends, until):
    """Presses Tab and Enter for whoever has a move, until the condition holds."""
    while friends[0].until(lambda: until() or any(f.has_to_move for f in friends)) and not until():
        next(friend for friend in friends if friend.has_to_move).press("tab enter")


def to_the_turn_of(player, *others):
    play([player, *others], lambda: player.view.legal_cards)


def drop(proxy, *people):
    """Takes the proxy down, and waits until both ends know that the second person is gone."""
    proxy.is_down = True
    proxy.cut()
    ana, bob = people
    ana.until(lambda: not (bob.session.is_connected or ana.session.state.people[1].present))


def plays_heard(player):
    return [text for text in player.speech if re.fullmatch(r"[\w ]+, \w+ of \w+\.", text)]


def cards_heard(player):
    return [text.split(", ")[1] for text in plays_heard(player)]
