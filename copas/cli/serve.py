"""`copas serve`: many tables, with no window, speech or audio."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import ExitStack, closing, suppress

from copas.cli.failures import log_and_say_where
from copas.devices.printer import print_line
from copas.narration.language import Language
from copas.net import limits
from copas.net.address import DEFAULT_PORT, Address
from copas.net.server.bot_pool import BotPool
from copas.net.server.server import Server, run_event_loop
from copas.settings.values import BadInput, Values
from copas.storage.files import make_private_folder, try_lock
from copas.storage.folders import home
from copas.storage.os_errors import listen_error_cause
from copas.storage.write_queue import WriteQueue

_LOOPBACK = "127.0.0.1"
_SWITCH_INTERVAL = 0.001  # How long a table being read back may keep Python from the others.
# Thousands of connections make a full collection long enough to be felt, so they are rarer.
_COLLECT_AFTER = (5000, 20, 100)


def run_server(values: Values, language: Language) -> None:
    host, port = values.get("host", _LOOPBACK), values.get("port", DEFAULT_PORT)

    def refusal(cause: str) -> BadInput:
        return BadInput("cannot-listen", host=host, port=str(port), cause=lambda say: say(cause))

    def tell(message: str, values: dict[str, str]) -> None:
        print_line(language.storage_warning(message, values), sys.stderr)

    def report(error: Exception) -> None:
        print_line(language("server-error", where=log_and_say_where(language, error)), sys.stderr)

    with ExitStack() as held:
        try:
            listening = held.enter_context(_listen(host, port))
        except (OSError, UnicodeError) as error:
            raise refusal(listen_error_cause(error)) from None
        port = listening.getsockname()[1]
        folder = make_private_folder(home() / "tables") / str(port)
        with suppress(OSError):  # A folder that cannot be written is told of at the first save.
            if not (lock := try_lock(folder / "server.lock")):
                raise refusal("cause-port-in-use")
            held.enter_context(lock)
        _allow_many_sockets()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.freeze()
        gc.set_threshold(*_COLLECT_AFTER)
        bots = held.enter_context(closing(BotPool()))
        proxies = [values["proxy"]] if "proxy" in values else []
        server = Server(folder, bots, WriteQueue(tell), report, proxies=proxies)
        is_private = listening.getsockname()[0] in (_LOOPBACK, "::1")
        message = "listening-here" if is_private else "listening"
        run_event_loop(
            _serve(server, listening, language(message, at=Address(host, port, "").server))
        )


async def _serve(server: Server, listening: socket.socket, greeting: str) -> None:
    stopped = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with server.serving(listening):
        print_line(greeting)
        await stopped.wait()


def _listen(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, dualstack_ipv6=both)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.MAX_CONNECTIONS + 200
        with suppress(OSError, ValueError):
            if now < wanted:
                allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
