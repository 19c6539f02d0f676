"""Tests the zip that a Windows player gets, built under Wine."""

import re
import shlex
import subprocess
import tomllib
import zipfile
from contextlib import closing
from threading import Thread

import pytest
from packaging.utils import canonicalize_name

from copas.resources import SOUNDS
from testkit import ROOT
from testkit.browser import PHONE, open_chromium
from testkit.internet.network import Nat, open_internet
from testkit.internet.players import PlayerProcess, play_to_the_end
from testkit.page import ScriptedPage
from testkit.waiting import STEP_TIMEOUT, wait_for
from testkit.wine.environment import USER, for_windows, windows_path
from tests.audio.test_takes import put, wav
from tests.end_to_end.servers import free_port, is_listening, start_nginx
from tests.end_to_end.window_game import record
from tests.net.loopback import RawClient
from tools.release.build_windows import ZIP

pytestmark = pytest.mark.xdist_group("wine")
# Adds a certificate to the roots of this Wine prefix alone.
TRUST = """
import ctypes, pathlib, ssl, sys
data = ssl.PEM_cert_to_DER_cert(pathlib.Path(sys.argv[1]).read_text())
assert ctypes.windll.crypt32.CertAddEncodedCertificateToSystemStoreW("ROOT", data, len(data))
"""


@pytest.fixture(scope="module")
def download(downloads):
    return downloads / ZIP


@pytest.fixture(scope="module")
def folder(wine, download):
    target = wine.sandbox.folder / "Área de Trabalho"
    with zipfile.ZipFile(download) as archive:
        archive.extractall(target)
    return target / "Copas"


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_the_zip_is_small_and_holds_the_program_the_manuals_and_the_notices(download, folder):
    assert download.stat().st_size < 60e6
    assert {path.name for path in folder.iterdir()} >= {"Copas.exe", "Manual en.html"}
    assert not list(folder.rglob("_wmi*"))
    carried = folder / "_internal/copas/data/sounds"
    assert all((carried / path.relative_to(SOUNDS)).is_file() for path in SOUNDS.rglob("*.wav"))
    data = [
        path for kind in ("npz", "txt", "toml", "js") for path in ROOT.glob(f"copas/**/*.{kind}")
    ]
    assert [p for p in data if not (folder / "_internal" / p.relative_to(ROOT)).is_file()] == []
    page = (folder / "Manual pt-BR.html").read_text(encoding="utf-8")
    assert '<html lang="pt-BR">' in page
    assert '<h2 id="a-lua-e-o-sol">A lua e o sol</h2>' in page
    assert "<li>Cartas na mesa: C.</li>" in page
    assert "<li><code>queen</code>: Dama de espadas.</li>" in page
    assert all(f'id="{link[1:]}"' in page for link in re.findall(r'href="([^"]*)"', page))
    notices = (folder / "Notices.txt").read_text(encoding="utf-8-sig")
    named = set(map(canonicalize_name, re.findall(r"^Notice for ([\w.-]+)", notices, re.M)))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = [need.name for need in for_windows(project["dependencies"])]
    carried = ["nvda", "python", "pywin32", "pyinstaller", "openssl", *needed]
    assert named >= set(map(canonicalize_name, carried))
    assert "LESSER GENERAL PUBLIC LICENSE" in notices
    assert "\0" not in notices
    assert re.search(r"^rustls [\d.]+: .*MIT. https://github.com/rustls/rustls$", notices, re.M)
    for licence, words in (
        ("BSD-2-Clause", "Redistributions in binary form must reproduce"),
        ("BSD-3-Clause", "Neither the name of"),
        ("ISC", "Permission to use, copy, modify, and/or distribute"),
        ("MPL-2.0", "Mozilla Public License"),
        ("Unicode-3.0", "Permission is hereby granted"),
    ):
        assert words in notices.partition(f"The licence {licence}\n")[2].split("The licence ")[0]


def test_copas_exe_plays_a_round_and_writes_only_to_the_users_folder(pc, folder):
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    before = contents(folder)
    game = pc.start(
        "--lang pt-BR --limit 1 --level expert", ["wine", folder / "Copas.exe"], COPAS_HOME=""
    )
    assert game.said()[0].startswith("Boas-vindas ao Copas")
    assert abs(record(pc.sandbox, lambda: game.ask("Return"))).max() > 0.02
    game.play_to_the_end()
    pc.nvda.hear(game.said()[-1])
    assert "Análise da rodada 1" in game.ask("e")
    game.ask("Escape")
    pc.nvda.set_states("off")
    pc.sapi.hear(game.ask("t"))
    pc.jaws.set_states()
    pc.jaws.hear(game.ask("s"))
    game.quit()
    assert contents(folder) == before
    home = pc.sandbox.folder / "prefix/drive_c/users" / USER / "AppData/Roaming/Copas"
    assert len(list(home.glob("games/finished/*.json"))) == 1
    assert not (home / "errors.log").exists()


def test_copas_exe_plays_the_players_own_sound_and_names_a_bad_one(pc, folder):
    home = pc.sandbox.folder / "Meus sons"
    put(home, {"Sounds/Edge.WAV": wav(bits=24, rate=48_000), "Sounds/queen.wav": b"broken"})
    game = pc.start("--lang en", ["wine", folder / "Copas.exe"], COPAS_HOME=windows_path(home))
    game.hear("queen.wav")
    assert abs(record(pc.sandbox, lambda: game.ask("Home", "Up"))).max() == pytest.approx(0.35, 0.1)


def test_copas_exe_teaches_hints_and_undoes(pc, folder):
    game = pc.start("--lang en", ["wine", folder / "Copas.exe"])
    game.ask("l", "Return")
    game.hear("Next: Your hand")
    game.ask("Return")
    pc.nvda.hear(game.hear("Press Down arrow"))
    game.ask("Escape", "End", "Up", "Return", "Home", "Return")
    assert "Marked " in game.ask("a")
    game.ask("Return")
    game.hear("gives you")
    game.press("ctrl+z")
    pc.nvda.hear(game.hear("You take back your pass."))


def test_copas_exe_deals_the_daily_deal_and_reports_a_problem(pc, folder):
    game = pc.start("--daily 2026-01-02 --lang en", ["wine", folder / "Copas.exe"])
    game.hear("Daily deal, 4 rounds.")
    game.ask("Escape", "End", "Up", "Return")
    game.choose("Help")
    game.choose("Report a problem")
    game.hear("Please attach")
    [report] = pc.sandbox.folder.glob("copas/exports/copas-report-*.txt")
    assert re.search(r"Windows-.*NVDA.*speech .*Round 1", report.read_text("utf-8-sig"), re.S)


def test_copas_exe_opens_the_manual_that_it_carries(pc, folder):
    script, log = pc.sandbox.folder / "browser.py", pc.sandbox.folder / "browser.log"
    script.write_text(f"import sys; open({windows_path(log)!r}, 'w').write(sys.argv[1])")
    browser = shlex.join(map(windows_path, (pc.wine.home / "pythonw.exe", script)))
    game = pc.start("--lang en", ["wine", folder / "Copas.exe"], BROWSER=browser)
    game.choose("Help")
    game.choose("Open the manual")
    game.hear("The manual is open in your browser.")
    wait_for(lambda: log.exists() and log.read_text(), "the browser")
    assert log.read_text().endswith("/%C3%81rea%20de%20Trabalho/Copas/Manual%20en.html")
    game.quit()


def test_copas_exe_reads_settings_that_an_old_notepad_saved(pc, folder):
    home = pc.sandbox.folder / "old"
    home.mkdir()
    (home / "settings.toml").write_bytes('version = 1\r\nname = "João"\r\n'.encode("cp1252"))
    game = pc.start("--new --lang en", ["wine", folder / "Copas.exe"], COPAS_HOME=home.name)
    assert game.ask("s").startswith("Scores: João 0")


def test_a_second_copas_exe_cannot_take_the_game_that_is_being_played(pc, folder):
    game = pc.start("--new --lang en", ["wine", folder / "Copas.exe"])
    wait_for(lambda: list(pc.sandbox.folder.glob("copas/games/unfinished/*.json")), "the save")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    other = pc.sandbox.start(["wine", folder / "Copas.exe", "--terminal"], **pipes)
    assert b"open in another copy" in other.communicate(b"\n", timeout=STEP_TIMEOUT)[0]
    game.quit()


def test_copas_exe_speaks_a_bad_flag(pc, folder):
    game = pc.sandbox.start(["wine", folder / "Copas.exe", "--players", "7"])
    assert game.wait(STEP_TIMEOUT) == 2
    assert pc.nvda.spoken() == ['--players must be 3, 4, 5 or 6, not "7".']


def test_copas_exe_hosts_a_table_and_gives_its_address_to_the_clipboard(pc, folder):
    game = pc.start("--lang en --name Ann --limit 1", ["wine", folder / "Copas.exe"])
    game.choose("Play with friends")
    game.choose("Host on the home network")
    address = re.search(r"colon (\d+), slash (.+)", game.hear("The link is"))
    port, name = int(address[1]), address[2].replace(" ", "").replace(",", "-")
    game.hear("Link copied")
    with closing(ScriptedPage(f"http://127.0.0.1:{port}/{name}")) as page:
        page.wait(lambda: page.panel.get("field"))
    guest = RawClient(port, name)
    guest.hello("João")
    pc.nvda.hear("João joins the table.")
    game.ask("m", "ctrl+v")
    game.press("Return")
    assert guest.next_of("chat")["text"].endswith(f":{port}/{name}")
    game.press("Home", "Return")
    playing = Thread(target=guest.play, daemon=True)
    playing.start()
    game.hear("Pass 3 cards")
    game.play_until("win", "lose")
    playing.join(STEP_TIMEOUT)
    game.quit("Down", "Return")
    assert guest.refusal() == "table-closed"
    guest.close()


def test_copas_exe_serves_tables_and_the_page_and_joins_through_tls(pc, folder):
    port, program = free_port(), ["wine", folder / "Copas.exe"]
    server = pc.sandbox.start([*program, "serve", "--port", port])
    wait_for(lambda: is_listening(port), "the server")
    base, certificate = start_nginx(pc.sandbox, [port, port])
    flags = f"--lang en --name Ann --limit 1 --level hard --join {base}/mesa"
    stranger = pc.start(flags, program)
    stranger.hear("cannot be trusted")
    pc.sandbox.stop(stranger.process)
    pc.wine.run_python("-c", TRUST, windows_path(certificate))
    game = pc.start(flags, program)
    game.hear("Waiting room")
    with open_chromium(pc.sandbox) as chromium:
        page = chromium.visit(f"http://192.168.0.5:{port}/Mesa", **PHONE, locale="pt-BR")
        page.get_by_role("textbox").fill("João")
        page.get_by_role("textbox").press("Enter")
        pc.nvda.hear("João joins the table.")
        game.press("Home", "Return")
        game.hear("Pass 3 cards")
        page.locator("#hand button").nth(12).wait_for()
        assert page.evaluate("fetch('?sounds').then(r => r.blob()).then(b => b.size)") > 100_000
        assert page.goto(f"http://192.168.0.5:{port}/outra").status == 404
        assert chromium.problems == []
    pc.sandbox.stop(server)


def test_copas_exe_joins_by_words_from_behind_a_carriers_nat(wine, folder):
    with open_internet(delay=0.02) as internet:
        host = PlayerProcess(internet, internet.computer(), "Ana", "--invite", "--limit", 1)
        computer, env = (
            internet.computer(Nat.CARRIER),
            wine.second_prefix(internet.sandbox.folder / "prefix"),
        )
        program = ("wine", folder / "Copas.exe")
        try:
            guest = PlayerProcess(
                internet, computer, "Bia", "--join", host.words(), program=program, env=env
            )
            guest.hear("Waiting room")
            host.start_game()
            play_to_the_end([host, guest])
            assert len(guest.plays()) == 52
            assert guest.plays() == host.plays()
            guest.process.stdin.close()
            assert guest.process.wait(STEP_TIMEOUT) == 0
        finally:
            subprocess.run(["wineserver", "--kill"], env=internet.sandbox.env | env, check=False)
