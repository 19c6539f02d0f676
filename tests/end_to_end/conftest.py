"""Sets up the end-to-end tests, which run the installed game against real desktop servers.

The wheel is installed outside the checkout. It plays in a real window under Xvfb, with keys from
xdotool, a real speech-dispatcher and a real PulseAudio. The `sandbox` fixture starts those servers
in a private folder. A missing program fails the test, and does not skip it.
"""

import pytest

from testkit.wheel import install_wheel


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Installs the wheel outside the checkout, and returns the path of its `copas` command."""
    return install_wheel(tmp_path_factory.mktemp("installed"))
