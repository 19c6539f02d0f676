"""Tests the sandbox that the tests and the benchmarks share."""

from testkit.sandbox import open_sandbox


def test_a_sandbox_lengthens_deadlines_only_if_whoever_runs_it_has_asked(monkeypatch):
    monkeypatch.delenv("COPAS_TIMEOUT_SCALE")
    with open_sandbox() as sandbox:
        assert "COPAS_TIMEOUT_SCALE" not in sandbox.env
    monkeypatch.setenv("COPAS_TIMEOUT_SCALE", "3")
    with open_sandbox() as sandbox:
        assert sandbox.env["COPAS_TIMEOUT_SCALE"] == "3"
