"""Runs `copas serve`, which serves many tables to desktop players and to browsers."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import ExitStack, closing, suppress
from ipaddress import ip_address

from copas.cli.failures import log_and_name_log_file
from copas.devices.printer import print_line
from copas.narration.language import Language
from copas.net import limits
from copas.net.address import DEFAULT_PORT, Address
from copas.net.local_addresses import local_addresses
from copas.net.server.bot_pool import BotPool
from copas.net.server.server import Server, run_event_loop
from copas.net.transport.http import Site
from copas.settings.values import BadInput, Values
from copas.storage.files import make_private_folder, try_lock
from copas.storage.folders import home
from copas.storage.os_errors import listen_error_cause
from copas.storage.write_queue import WriteQueue
from copas.web.visitor_site import make_site

_LOOPBACK = "127.0.0.1"
# In seconds. It limits how long the thread that replays a table can hold the GIL.
_SWITCH_INTERVAL = 0.001
# With thousands of connections a full garbage collection is long enough to be felt, so these
# thresholds make it rarer.
_GC_THRESHOLDS = (5000, 20, 100)


def run_server(values: Values, language: Language) -> None:
    """Serves until the process is interrupted. Raises BadInput if it cannot listen."""
    host, port = values.get("host", _LOOPBACK), values.get("port", DEFAULT_PORT)

    def cannot_listen(cause: str) -> BadInput:
        return BadInput("cannot-listen", host=host, port=str(port), cause=lambda say: say(cause))

    def warn(message: str, values: dict[str, str]) -> None:
        print_line(language.storage_warning(message, values), sys.stderr)

    def report(error: Exception) -> None:
        print_line(
            language("server-error", where=log_and_name_log_file(language, error)), sys.stderr
        )

    with ExitStack() as cleanup:
        try:
            listener = cleanup.enter_context(_listen(host, port))
        except (OSError, UnicodeError) as error:
            raise cannot_listen(listen_error_cause(error)) from None
        port = listener.getsockname()[1]
        folder = make_private_folder(home() / "tables") / str(port)
        with suppress(OSError):  # An unwritable folder is reported at the first save.
            if not (lock := try_lock(folder / "server.lock")):
                raise cannot_listen("cause-port-in-use")
            cleanup.enter_context(lock)
        _allow_many_sockets()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.freeze()
        gc.set_threshold(*_GC_THRESHOLDS)
        bots = cleanup.enter_context(closing(BotPool()))
        proxies = [values["proxy"]] if "proxy" in values else []
        per_address = values.get("per_address")
        server = Server(
            folder, bots, WriteQueue(warn), report, proxies=proxies, per_address=per_address
        )
        domains = [*values.get("domain", []), host]
        site = make_site(
            server, has_lobby="lobby" in values, domains=domains, tag=language.tag, warn=warn
        )
        run_event_loop(_serve(server, listener, site, _ready_message(listener, values, language)))


def _ready_message(listener: socket.socket, values: Values, language: Language) -> str:
    """Returns two lines: where the server listens, and the link for browsers."""
    number, port, *_ = listener.getsockname()
    bound, host = ip_address(number), values.get("host", _LOOPBACK)
    if "domain" in values and not bound.is_loopback:
        link_host = values["domain"][0]
    else:
        link_host = local_addresses()[0].host if bound.is_unspecified else host
    where = "listening-here" if bound.is_loopback else "listening"
    how = "listening-lobby" if "lobby" in values else "listening-link"
    link = f"http://{Address(link_host, port, '').server}/"
    return f"{language(where, at=Address(host, port, '').server)}\n{language(how, link=link)}"


async def _serve(server: Server, listener: socket.socket, site: Site, ready_message: str) -> None:
    stopped = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with server.serving(listener, site):
        print_line(ready_message)
        await stopped.wait()


def _listen(host: str, port: int) -> socket.socket:
    """Opens the listening socket, preferring IPv4 if the host name has both kinds of address."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, dualstack_ipv6=both)


def _allow_many_sockets() -> None:
    """Raises the limit on open files to fit the most connections that the server takes."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.MAX_CONNECTIONS + 200
        with suppress(OSError, ValueError):
            if now < wanted:
                allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
