import pytest

from copas.net import limits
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
