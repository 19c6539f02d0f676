"""Tests the configurations in docs/ with the installed wheel, and with Caddy, nginx and systemd."""

import configparser
import http.client
import re
import shlex
import signal
import ssl
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from axe_playwright_python.sync_playwright import Axe

from copas.web.languages import shared_language
from testkit import ROOT
from testkit.browser import PHONE, open_chromium
from testkit.page import ScriptedPage
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.end_to_end.servers import PipedPlayer, free_port, start_nginx, start_server
from tests.net.loopback import RawClient

DOMAIN = "copas.example.org"
# With no internet, Caddy signs its own certificates. It installs none, and takes no commands.
OFFLINE_CADDY = "{\n\tadmin off\n\tlocal_certs\n\tskip_install_trust\n"
RELEASED_NGINX = Path(__file__).with_name("released_nginx.conf")


def adapted(name, replacements):
    """Returns the text of a file in docs/, with the changes that its user is told to make."""
    text = (ROOT / "docs" / name).read_text("utf-8")
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new, 1)
    return text


def unit_file(sandbox, installed):
    changes = {
        "=/opt/copas/bin/copas": f"={installed}",
        "=/var/lib/copas": f"={sandbox.folder}/copas",
    }
    (path := sandbox.folder / "copas.service").write_text(adapted("copas.service", changes))
    return path


def start_unit(sandbox, installed, namespace):
    """Runs the unit's command with the unit's variables, and as systemd does, with no home."""
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(unit_file(sandbox, installed))
    variables = dict(each.split("=") for each in unit["Service"]["Environment"].split())
    server = sandbox.start(
        namespace.wrap_command(*shlex.split(unit["Service"]["ExecStart"])),
        env={name: sandbox.env[name] for name in ("PATH", "COPAS_TIMEOUT_SCALE")} | variables,
        cwd="/",
        stdout=subprocess.PIPE,
    )
    assert server.stdout.readline().endswith(b" 127.0.0.1:2613\n")
    assert b" http://127.0.0.1:2613/ " in server.stdout.readline()
    return server


def start_caddy(sandbox, namespace):
    """Starts Caddy on port 443, and returns its log. Only Chromium can resolve the domain."""
    changes = {"\n{\n": f"\n{OFFLINE_CADDY}", f"\n{DOMAIN} {{": f"\n{DOMAIN}, localhost {{"}
    changes["lb_try_duration 10s"] = "lb_try_duration 300ms"
    (config := sandbox.folder / "Caddyfile").write_text(adapted("Caddyfile", changes))
    with (log := sandbox.folder / "caddy.log").open("wb") as file:
        sandbox.start(namespace.wrap_command("caddy", "run", "--config", config), stderr=file)
    wait_for(lambda: log.read_text().count("certificate obtained") == 2, log.read_text)
    root = sandbox.folder / ".local/share/caddy/pki/authorities/local/root.crt"
    sandbox.env["SSL_CERT_FILE"] = str(root)
    return log


def hand_of(page):
    cards = page.locator("#hand button")
    cards.nth(12).wait_for()
    return [card.aria_snapshot() for card in cards.all()]


def test_systemd_finds_no_fault_in_the_unit(sandbox, installed):
    command = ["systemd-analyze", "verify", "--man=no", unit_file(sandbox, installed)]
    done = subprocess.run(command, env=sandbox.env, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_a_phone_and_a_desktop_share_a_table_through_caddy_and_a_restart_of_the_unit(
    sandbox, installed
):
    with open_chromium(sandbox) as chromium:
        namespace = chromium.namespace
        server, log = start_unit(sandbox, installed, namespace), start_caddy(sandbox, namespace)
        address = "https://localhost/pão-de-mel"
        ana = PipedPlayer(sandbox, installed, address, "Ana", "pt-BR", namespace=namespace)

        link = f"http://{DOMAIN}/Pão-de-Mel/"
        page = chromium.visit(link, **PHONE, locale="fr", ignore_https_errors=True)
        assert page.url.startswith(f"https://{DOMAIN}/")
        page.get_by_role("textbox").fill("Zoé")
        page.get_by_role("textbox").press("Enter")
        ana.hear("Zoé entrou na mesa.")
        ana.write(b"\n")
        dealt = hand_of(page)
        assert len(set(dealt)) == 13

        server.send_signal(signal.SIGTERM)
        assert server.wait(STEP_TIMEOUT) == 0
        # Caddy's error for this request is what would put the link in its log.
        assert page.evaluate("fetch(location.href).then(response => response.status)") == 502
        start_unit(sandbox, installed, namespace)
        response = page.reload()
        assert response.headers["strict-transport-security"]
        assert hand_of(page) == dealt
        assert not re.search("de-?mel", log.read_text(), re.IGNORECASE)

        assert page.goto(f"https://{DOMAIN}/une-autre").status == 404
        heading = page.get_by_role("heading", level=1)
        assert heading.inner_text() == shared_language("fr")("site-unknown-title")
        page.set_viewport_size({"width": 320, "height": 256})
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert Axe().run(page).response["violations"] == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert chromium.problems == []


def test_a_schools_server_prints_its_link_and_obeys_its_flags(sandbox, installed):
    with open_chromium(sandbox) as chromium:
        chromium.namespace.run("ip address add 192.168.7.5/24 dev lo")

        def serve(*flags):
            command = [installed, "serve", "--host", "0.0.0.0", "--lobby", *flags]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            server = sandbox.start(chromium.namespace.wrap_command(*command), **pipes)
            server.stdout.readline()
            return server, server.stdout.readline().decode().split()[-1]

        assert serve()[1] == "http://192.168.7.5:2613/"
        server, link = serve("--port", 80, "--per-address", 1, "--domain", "São-José.example.org")
        assert link == f"http://{'são-josé'.encode('idna').decode()}.example.org:80/"
        page = chromium.visit("http://são-josé.example.org/")
        page.get_by_role("button", name="Play against computers").wait_for()
        second = chromium.visit("http://192.168.7.5/")
        second.get_by_text(shared_language("en")("net-too-many-connections")).first.wait_for()
        assert second.goto("http://other.example.org/").status == 403
        assert server.stderr.readline().endswith(b" --domain other.example.org\n")
        assert chromium.problems == []


def tls_context(certificate):
    context = ssl.create_default_context(cafile=certificate)
    context.maximum_version = ssl.TLSVersion.TLSv1_2  # For the reason that `RawClient` gives.
    return context


def follow(link, certificate):
    """Opens a link as a browser would, and returns where it led, the status and the page."""
    parts, context = urlsplit(link), tls_context(certificate)
    with closing(http.client.HTTPSConnection(parts.netloc, context=context)) as browser:
        browser.request("GET", parts.path)
        response = browser.getresponse()
        if moved := response.headers["Location"]:
            return follow(urljoin(link, moved), certificate)
        return link, response.status, response.read().decode()


def test_a_browser_finds_each_table_among_the_servers_behind_nginx(sandbox, installed):
    ports = [free_port(), free_port()]
    for port in ports:
        start_server(sandbox, installed, port)
    base, certificate = start_nginx(sandbox, ports)
    for number in range(12):
        with closing(RawClient(url=f"{base}/mesa{number}", cafile=certificate)) as ana:
            ana.hello()
            link, status, _ = follow(f"{base.replace('wss', 'https')}/Mesa-{number}", certificate)
            assert status == 200
            with closing(ScriptedPage(link, ssl=tls_context(certificate))) as page:
                page.enter("Bia")
                ana.until(lambda a=ana: len(a.state.people) == 2)


def test_the_released_nginx_conf_serves_desktops_and_tells_a_browser_what_it_lacks(
    sandbox, installed
):
    server = start_server(sandbox, installed, port := free_port(), stderr=subprocess.PIPE)
    base, certificate = start_nginx(sandbox, [port, port], RELEASED_NGINX)
    sandbox.env["SSL_CERT_FILE"] = str(certificate)
    ana = PipedPlayer(sandbox, installed, f"{base}/gato-azul", "Ana", "pt-BR")
    PipedPlayer(sandbox, installed, f"{base}/gato-azul", "Bob", "en")
    ana.hear("Bob entrou na mesa.")
    ana.write(b"\n")
    ana.hear("Rodada 1.")
    _, status, text = follow(f"{base.replace('wss', 'https')}/gato-azul", certificate)
    assert status == 403
    assert shared_language("en")("site-proxy-title") in text
    assert server.stderr.readline().decode().strip() == shared_language("en")("site-proxy-log")
