"""The private desktop that the tests and the benchmarks share."""

from tools.rig import open_rig


def test_a_rig_lengthens_deadlines_only_if_whoever_runs_it_has_asked(monkeypatch):
    monkeypatch.delenv("COPAS_TIMEOUT_SCALE")
    with open_rig() as rig:
        assert "COPAS_TIMEOUT_SCALE" not in rig.env
    monkeypatch.setenv("COPAS_TIMEOUT_SCALE", "3")
    with open_rig() as rig:
        assert rig.env["COPAS_TIMEOUT_SCALE"] == "3"
