from random import Random

import pytest

from copas.net import limits
from copas.net.server import seating
from tests.net.wires import Line, Served, Wire


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate(10_000, 10_000))
    # What is heard depends on the deal: who leads, and whether a moon is shot.
    monkeypatch.setattr(seating.secrets, "randbits", Random(0).getrandbits)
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
