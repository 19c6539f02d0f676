"""Measures play in a browser: the way to a seat, taps, a full server, and the cost to a host."""

import asyncio
import gc
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from testkit import ROOT
from testkit.browser import PHONE, Chromium, open_chromium
from testkit.sandbox import Sandbox, open_sandbox
from tools.bench import browser_host, browser_load
from tools.bench.report import Measurement, Options, latency_rows, milliseconds

# Plays a guest who needs no time to type a name, and notes when the waiting room has been drawn.
_GUEST = """
window.seatedAt = new Promise((resolve) => {
  let hasName = false;
  new MutationObserver(() => {
    const field = document.getElementById("field");
    if (!hasName && field?.offsetParent) {
      hasName = true;
      field.value = "Bia";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector('[data-target="submit"]').click();
    }
    if (document.getElementById("title")?.textContent.startsWith("Waiting room")) {
      requestAnimationFrame(() => resolve(performance.now()));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
});
"""
# Marks and unmarks cards in turn, and gives the milliseconds until each is shown so and laid out.
_TIME_TAPS = """
async (count) => {
  const times = [];
  for (let tap = 0; tap < count; tap++) {
    await new Promise((resolve) => setTimeout(resolve, 30 + 40 * Math.random()));
    const card = document.querySelectorAll("#hand .card")[tap % 2];
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(card, { attributeFilter: ["aria-pressed"] });
    });
    const started = performance.now();
    card.click();
    await shown;
    card.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}
"""


def start_server(sandbox: Sandbox) -> tuple[int, str]:
    """Starts `copas serve` with a lobby, and returns its process ID and its front page's link."""
    flags = ("--port", 0, "--lobby", "--per-address", 1000)
    command = [sys.executable, "-m", "copas", "serve", *flags]
    server = sandbox.start(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=None)
    return server.pid, f"http://127.0.0.1:{int(server.stdout.readline().rsplit(b':')[-1])}/"


def time_to_seat(chromium: Chromium, front_page: str) -> tuple[float, int]:
    """Opens a table's link on a new device. Returns the seconds to a seat, and the bytes got."""
    host = browser_load.open_table(front_page)
    chromium.bridge(front_page)
    device = chromium.browser.new_context(locale="en-US", **PHONE)
    device.add_init_script(_GUEST)
    page, frames = device.new_page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.goto(host.panel["link"]["url"])
    seconds = page.evaluate("seatedAt") / 1000
    document = page.evaluate("performance.getEntriesByType('navigation')[0].transferSize")
    device.close()
    host.close()
    return seconds, document + sum(len(frame.encode()) for frame in frames)


def measure_in_chromium(visits: int, taps: int) -> Iterator[Measurement]:
    with open_sandbox() as sandbox, open_chromium(sandbox) as chromium:
        _, front_page = start_server(sandbox)
        trips = [time_to_seat(chromium, front_page) for _ in range(visits)]
        seconds, sizes = zip(*trips, strict=True)
        yield Measurement("From the link to a seat, median", milliseconds(median(seconds)))
        yield Measurement("From the link to a seat, slowest", milliseconds(max(seconds)))
        yield Measurement("Received by then, without the sounds", f"{max(sizes) / 1000:.0f} KB")

        page = chromium.visit(front_page, **PHONE)
        page.get_by_role("button", name=browser_load.PLAY_COMPUTERS).tap()
        page.wait_for_selector("#hand .card")
        time.sleep(2)  # The cards are dealt, and the sounds load.
        times = [each / 1000 for each in page.evaluate(_TIME_TAPS, taps)]
        yield from latency_rows("A tap to the changed page, in Chromium", times)
        assert not chromium.problems, json.dumps(chromium.problems)


def run(options: Options) -> Iterator[Measurement]:
    yield from measure_in_chromium(*((2, 20) if options.short else (10, 300)))
    tables, crowds, seconds = (3, [10], 5) if options.short else (50, [100, 200, 350, 500], 45)
    gc.disable()  # This process's own pauses would be counted as the server's.
    try:
        with open_sandbox() as sandbox:
            yield from asyncio.run(browser_load.at_tables(*start_server(sandbox), tables, seconds))
        with open_sandbox() as sandbox:
            alone = browser_load.against_computers(*start_server(sandbox), crowds, seconds / 2)
            yield from asyncio.run(alone)
    finally:
        gc.enable()
    yield from browser_host.measure(*((1, 24) if options.short else (2, 150)))
