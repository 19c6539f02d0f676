"""Tests Copas-setup.exe: installing, upgrading, uninstalling and signing."""

import hashlib
import re
import shutil
import subprocess
import tomllib

import psutil
import pytest

from testkit import ROOT
from testkit.waiting import STEP_TIMEOUT, wait_for
from testkit.wine.environment import USER, windows_path
from tests.storage.stores import SAMPLES
from tools.release.build_windows import CHECKSUMS, SETUP, ZIP, is_signed, package
from tools.release.icon import pixels
from tools.release.smoke_test import play_a_round

pytestmark = pytest.mark.xdist_group("wine")
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Copas"
# Files of the first release: where each goes, and its stored sample.
RELEASED = {
    "settings.toml": "settings-1.toml",
    "games/finished/ended.json": "finished-1.json",
    "games/unfinished/begun.json": "unfinished-1.json",
    "games/reviews/ended.json": "review-1.json",
    "games/results.json": "results-1.json",
}


class Installation:
    """Runs the installer and the uninstaller, and knows the folders that they use."""

    def __init__(self, sandbox, downloads):
        data = sandbox.folder / "prefix/drive_c/users" / USER / "AppData"
        self.sandbox, self.setup = sandbox, downloads / SETUP
        self.folder, self.home = data / "Local/Programs/Copas", data / "Roaming/Copas"
        self.menu = data / "Roaming/Microsoft/Windows/Start Menu/Programs/Copas"
        self.program = ["wine", self.folder / "Copas.exe"]

    def install(self, *flags, **env):
        return self.sandbox.start(["wine", self.setup, *flags], env=self.sandbox.env | env).wait(
            STEP_TIMEOUT
        )

    def uninstall(self):
        self.sandbox.run("wine", self.folder / "Uninstall.exe", "/S")
        wait_for(lambda: not (self.folder.exists() or self.listing()), "the uninstaller")

    def listing(self):
        query = ["wine", "reg", "query", LISTING]
        done = subprocess.run(query, env=self.sandbox.env, capture_output=True)
        return b"" if done.returncode else done.stdout

    def is_running(self):
        prefix = self.sandbox.env["WINEPREFIX"]
        return any(
            each.info["name"] == "Copas.exe"
            and (each.info["environ"] or {}).get("WINEPREFIX") == prefix
            for each in psutil.process_iter(["name", "environ"])
        )

    def stored(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}


@pytest.fixture
def copas(pc, downloads):
    copas = Installation(pc.sandbox, downloads)
    shutil.rmtree(copas.home, ignore_errors=True)
    yield copas
    # A game that a shortcut or the installer started is not a child of the test.
    subprocess.run(
        ["wine", "taskkill", "/f", "/im", "Copas.exe"], env=pc.sandbox.env, capture_output=True
    )
    shutil.rmtree(copas.home, ignore_errors=True)


def test_it_installs_silently_upgrades_and_uninstalls_and_the_players_data_stays(pc, copas):
    for name, sample in RELEASED.items():
        (copas.home / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(SAMPLES / sample, copas.home / name)
    released = copas.stored()
    assert copas.install("/S") == 0
    assert {path.name for path in copas.menu.iterdir()} == {"Copas.lnk", "Copas manual.lnk"}
    assert VERSION.encode() in copas.listing()
    play_a_round(copas.program, pc.sandbox.env)

    (outdated := copas.folder / "_internal/outdated.pyd").touch()
    assert copas.install("/S") == 0
    assert not outdated.exists()
    assert copas.stored() == released
    shortcut = ["wine", "start", "/wait", "/unix", copas.menu / "Copas.lnk"]
    transcript = windows_path(
        pc.sandbox.folder / "transcript.jsonl"
    )  # A shortcut has its own folder.
    game = pc.start(f"--lang en --transcript {transcript}", shortcut, COPAS_HOME="")
    assert re.search(r", [2-9] of \d+$", game.click(60, 250))
    assert "Round 2, with Ana, Bruno and Célia." in game.ask("Home", "Return")

    assert copas.install("/S") == 2
    assert (copas.folder / "_internal/copas/data/locales/en/table.ftl").exists()
    game.quit()
    played = copas.stored()
    assert "errors.log" not in {path.name for path in played}
    copas.uninstall()
    assert (copas.menu.exists(), copas.stored()) == (False, played)


def test_it_asks_nothing_follows_the_language_of_windows_and_starts_the_game(pc, copas, brazilian):
    assert copas.install(**brazilian, COPAS_HOME="") == 0
    wait_for(lambda: any("Boas-vindas" in line for line in pc.nvda.spoken()), "the welcome")
    assert (copas.menu / "Manual do Copas.lnk").exists()
    assert (
        "Manual pt-BR.html".encode("utf-16-le") in (copas.menu / "Manual do Copas.lnk").read_bytes()
    )
    pc.sandbox.focus()
    pc.sandbox.keys("Escape", "End", "Return")
    pc.nvda.hear("Até logo.")
    wait_for(lambda: not copas.is_running(), "it to close")
    assert copas.install("/S") == 0
    copas.uninstall()


def test_both_programs_carry_the_version_and_the_icon(build, downloads):
    for program in (build / "Copas/Copas.exe", downloads / SETUP):
        data = program.read_bytes()
        assert f"ProductVersion\0{VERSION}\0".encode("utf-16-le") in data
        assert pixels(48).tobytes() in data


def test_the_checksums_are_those_of_the_downloads(downloads):
    listed = dict(line.split()[::-1] for line in (downloads / CHECKSUMS).read_text().splitlines())
    assert listed == {
        name: hashlib.sha256((downloads / name).read_bytes()).hexdigest() for name in (SETUP, ZIP)
    }


def test_each_program_is_signed_unless_its_makers_have_signed_it(sandbox, build):
    """Uses a real signing tool, on a build that is cut down to a few files."""
    small = sandbox.folder / "build"
    shutil.copytree(build, small, ignore=shutil.ignore_patterns("_internal"))
    libraries = (build / "Copas/_internal").iterdir()
    [microsofts] = (each for each in libraries if each.name.lower() == "vcruntime140.dll")
    shutil.copy(microsofts, theirs := small / "Copas/theirs.dll")
    before, key, log = theirs.read_bytes(), sandbox.folder / "key.pem", sandbox.folder / "signed"
    new_key = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=Copas"
    sandbox.run(*new_key.split(), "-keyout", key, "-out", key)
    (sign := sandbox.folder / "sign.sh").write_text(
        f'osslsigncode sign -certs {key} -key {key} -in "$1" -out "$1.new" && mv "$1.new" "$1" '
        f'&& echo "$1" >> {log}'
    )
    assert not is_signed(small / "Copas/Copas.exe")
    package(small, sandbox.folder / "dist", f"sh {sign}")
    assert is_signed(small / "Copas/Copas.exe")
    sandbox.run("osslsigncode", "verify", "-CAfile", key, "-in", sandbox.folder / "dist" / SETUP)
    program, _uninstaller, setup = log.read_text().splitlines()
    assert (program, setup, theirs.read_bytes()) == ("Copas.exe", SETUP, before)
