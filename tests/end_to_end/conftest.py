import pytest

from tools.rig import open_rig
from tools.wheel import install_wheel


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The `copas` command, from the wheel, far from the checkout."""
    return install_wheel(tmp_path_factory.mktemp("installed"))


@pytest.fixture
def rig():
    with open_rig() as rig:
        yield rig
        log = rig.folder / "copas/errors.log"
        assert not log.exists(), log.read_text()
