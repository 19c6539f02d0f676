"""Starts Copas servers, nginx, and players with piped keys, as processes of a sandbox."""

import socket
import subprocess

from testkit import ROOT
from testkit.logs import JsonLog
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.net.loopback import LOOPBACK

_NGINX_WRAPPER = """daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;
events {{}}
http {{ {paths} {shipped} }}
"""


def free_port():
    with socket.create_server((LOOPBACK, 0)) as taken:
        return taken.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def start_server(sandbox, command, port, **options):
    server = sandbox.start([command, "serve", "--port", port], stdout=subprocess.PIPE, **options)
    line = server.stdout.readline().decode()
    assert line == f"Copas is serving tables, to this computer only, at {LOOPBACK}:{port}\n"
    return server


def start_nginx(sandbox, ports, example=ROOT / "docs/nginx.conf"):
    """Starts nginx with the configuration in the docs. Returns its URL and its certificate."""
    port, certificate, key = (
        free_port(),
        sandbox.folder / "fullchain.pem",
        sandbox.folder / "privkey.pem",
    )
    sandbox.run(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"),
        *("-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate),
    )
    shipped = example.read_text(encoding="utf-8")
    for old, new in {
        ":2613 ": f":{ports[0]} ",
        ":2614 ": f":{ports[1]} ",
        "listen 443": f"listen {LOOPBACK}:{port}",
        "/etc/ssl/copas": str(sandbox.folder),
    }.items():
        assert old in shipped
        shipped = shipped.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {sandbox.folder}/{kind};" for kind in kinds)
    config = sandbox.folder / "nginx.conf"
    config.write_text(_NGINX_WRAPPER.format(folder=sandbox.folder, paths=paths, shipped=shipped))
    sandbox.start(["/usr/sbin/nginx", "-e", "stderr", "-c", config])
    wait_for(lambda: is_listening(port), "nginx")
    return f"wss://localhost:{port}", certificate


class PipedPlayer:
    """A player who joins a table in a terminal, with piped keys and a data folder of their own."""

    def __init__(self, sandbox, command, address, name, lang, flags="", namespace=None):
        self.lang = lang
        self._transcript = JsonLog(sandbox.folder / f"{name}.jsonl")
        arguments = ["--terminal", "--join", address, "--name", name, "--lang", lang]
        arguments += ["--pace", "instant", "--transcript", self._transcript.path, *flags.split()]
        self._process = sandbox.start(
            namespace.wrap_command(command, *arguments) if namespace else [command, *arguments],
            env=sandbox.env | {"COPAS_HOME": str(sandbox.folder / name)},
            stdin=subprocess.PIPE,
            stdout=(printed := (sandbox.folder / f"{name}.txt").open("wb")),
            stderr=subprocess.PIPE,
        )
        printed.close()
        self._errors = sandbox.folder / name / "errors.log"
        wait_for(lambda: "arrival" in self._logged("cue"), lambda: self.said())

    def said(self):
        assert not self._errors.exists(), self._errors.read_text()
        return self._logged("speech")

    def hear(self, text):
        wait_for(lambda: any(text in line for line in self.said()), lambda: self.said()[-5:])

    def moves_made(self):
        return sum(line.startswith(("Você, ", "Cartas passadas")) for line in self.said())

    def is_over(self):
        return bool({"win", "lose"} & set(self._logged("cue")))

    def write(self, keys):
        self._process.stdin.write(keys)
        self._process.stdin.flush()

    def end(self):
        errors = self._process.communicate(timeout=STEP_TIMEOUT)[1]
        return self._process.returncode, errors

    def _logged(self, kind):
        return [entry["text"] for entry in self._transcript.entries() if entry["kind"] == kind]
