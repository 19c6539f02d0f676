"""Hosts, joins and plays a round through each public relay. It is for a job on GitHub only.

Run: python -m tools.release.public_relays

It contacts the relays' servers, and iroh asks the machine's router for a port. Both players are on
one machine, so they meet through the relay, over TLS, and then soon play on a direct path.
"""

import os
import sys
from types import SimpleNamespace

from copas.net.tunnel.relays import PUBLIC_RELAYS
from testkit.internet.players import play_to_the_end, start_shared_game
from testkit.sandbox import open_sandbox


class ThisComputer:
    """Takes the place of a simulated computer, and runs its commands on the real network."""

    def wrap_command(self, *command):
        return list(map(str, command))


def failed_relays(urls, computer):
    """Plays through each relay alone, prints how that went, and returns those that failed."""
    failed = []
    for url in urls:
        with open_sandbox() as sandbox:
            internet = SimpleNamespace(sandbox=sandbox, relays=[SimpleNamespace(url=url)])
            try:
                play_to_the_end(start_shared_game(internet, [computer, computer], "--limit", 1))
            except (RuntimeError, TimeoutError) as error:
                failed.append(url)
                print(f"{url} failed: {error}", flush=True)
            else:
                print(f"{url} works", flush=True)
    return failed


def main():
    if os.environ.get("GITHUB_ACTIONS") != "true":
        sys.exit("This contacts the public relays, so it runs only in a job on GitHub.")
    sys.exit(1 if failed_relays(PUBLIC_RELAYS, ThisComputer()) else 0)


if __name__ == "__main__":
    main()
