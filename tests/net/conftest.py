import pytest

from copas.net import hosting, limits
from copas.net.client import connection, session
from tests.net.friends import SHORT, Friend
from tests.net.wires import Line, Served, Wire


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate(10_000, 10_000))
    served = Served(tmp_path / "tables")
    yield served
    served.stop()
    assert served.errors == []


@pytest.fixture
def wire(served):
    made = []

    def make(table="mesa", **options):
        made.append(Wire(served.port, table, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def line(served):
    line = Line(served.port)
    yield line
    line.close()


@pytest.fixture
def friend(monkeypatch):
    monkeypatch.setattr(Friend, "everyone", [])
    monkeypatch.setattr(hosting, "PORTS", [0])
    monkeypatch.setattr(session, "RETRY_AFTER", (0.05,))
    monkeypatch.setattr(connection, "TIME_TO_BE_FOUND", 0)
    yield Friend
    for each in Friend.everyone:
        each.close()


@pytest.fixture
def waiting(served, line, friend):
    """Ana has opened a table, and Bob has joined it over a line that can be cut."""

    def gather(rules=SHORT, **chosen):
        (ana := friend("Ana", served.address(), rules=rules)).hear("Waiting room")
        (bob := friend("Bob", line.address(), **chosen)).until(
            lambda: bob.session and bob.session.has_joined
        )
        ana.hear("Bob joins the table.")
        return ana, bob

    return gather


@pytest.fixture
def playing(waiting):
    def start(rules=SHORT, **chosen):
        ana, bob = waiting(rules, **chosen)
        ana.press("enter")
        ana.until(lambda: ana.table and bob.table)
        return ana, bob

    return start
