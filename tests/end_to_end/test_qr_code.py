"""Tests that the QR code in the host's real window leads a page to the table."""

import subprocess
from urllib.parse import urlsplit

from testkit.page import ScriptedPage
from tests.end_to_end.window_game import WindowGame


def scan(game):
    """Returns what zbar reads in a screenshot of the window."""
    width, pixels = game.picture()
    header = f"P6 {width} {len(pixels) // width} 255\n".encode()
    (path := game.sandbox.folder / "window.ppm").write_bytes(header + pixels[:, ::-1].tobytes())
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", path]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def test_the_window_shows_the_link_at_once_and_again_in_mid_game(sandbox, installed):
    sandbox.start_screen()
    game = WindowGame(sandbox, [installed], "--lang en --name Ann --colours yellow-on-blue")
    game.choose("Play with friends")
    game.choose("Host on the home network")
    game.hear("point their phones at the screen")
    game.hear("Waiting room")
    link = scan(game)
    assert link == sandbox.run("xclip", "-o", "-selection", "clipboard")
    phone = ScriptedPage(link.replace(urlsplit(link).hostname, "127.0.0.1"), language="pt-BR")
    phone.enter("Vó")
    game.hear("Vó joins the table.")
    game.press("Return")
    game.hear("Pass 3 cards")
    assert scan(game) == ""
    game.press("Escape")
    game.choose("Link and QR code")
    game.hear("The table's link.")
    assert scan(game) == link
    phone.close()
