import pytest

from testkit.wheel import install_wheel


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The `copas` command, from the wheel, far from the checkout."""
    return install_wheel(tmp_path_factory.mktemp("installed"))
