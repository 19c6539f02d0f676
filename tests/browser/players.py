"""Plays in a real page as a person would, and records what the page sends, says and sounds."""

from playwright.sync_api import expect

# It runs before the page's own scripts. It only listens, and changes nothing that they do.
SPY = """
window.spy = { sent: [], frames: [], announced: [], sockets: [] };
window.WebSocket = class extends WebSocket {
  constructor(...options) {
    super(...options);
    spy.sockets.push(this);
    this.addEventListener("message", ({ data }) => spy.frames.push(JSON.parse(data)));
  }
  send(text) {
    spy.sent.push(JSON.parse(text));
    super.send(text);
  }
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id !== "announcer") continue;
    for (const line of addedNodes) spy.announced.push([line.lang, line.textContent]);
  }
}).observe(document, { childList: true, subtree: true });
"""
_TABLE = "spy.frames.findLast((frame) => frame.picture)?.picture.table"


class PagePlayer:
    """One person's page."""

    def __init__(self, page):
        self.page = page

    def until(self, script):
        """Waits for an expression to be true. The page's policy forbids `wait_for_function`."""
        return self.page.evaluate(
            f"""async () => {{
              for (const end = Date.now() + 60000; Date.now() < end; ) {{
                const result = {script};
                if (result) return result;
                await new Promise((done) => setTimeout(done, 10));
              }}
              throw new Error(`gave up, after ${{spy.announced.slice(-5)}}`);
            }}"""
        )

    def settle(self):
        """Waits until the server has answered everything that the page has sent."""
        count = "spy.frames.filter((frame) => frame.pong).length"
        before = self.page.evaluate(f"""spy.sockets.at(-1).send('{{"type": "ping"}}'), {count}""")
        self.until(f"{count} > {before}")

    def give_name(self, name):
        expect(self.page.locator("#field")).to_be_focused(timeout=60_000)
        self.page.keyboard.type(name)
        self.page.keyboard.press("Enter")
        self.until("document.querySelector('#people li')")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def tap(self, target):
        # Cards overlap, so a finger goes for the corner that shows.
        corner = {"x": 12, "y": 24} if target.startswith("card:") else None
        self.page.locator(f'[data-target="{target}"]').tap(position=corner)
        self.settle()

    @property
    def table(self):
        return self.page.evaluate(_TABLE)

    @property
    def hand(self):
        return [card["face"]["code"] for card in self.table["hand"]]

    @property
    def announced(self):
        return [text.strip() for _, text in self.page.evaluate("spy.announced")]

    def hear(self, text):
        self.until(f"spy.announced.some(([, line]) => line.includes({text!r}))")

    def take_sent_keys(self):
        sent = self.page.evaluate("spy.sent.splice(0)")
        return [
            each.get("key") or each["target"]
            for each in sent
            if each["type"] in ("key", "activate")
        ]

    def wait_for_table(self):
        self.until(f"{_TABLE}?.hand.length")

    def move_by_touch(self):
        """Makes one tap towards the next move. Returns whether there was one to make."""
        table = self.table
        free = [card for card in table["hand"] if not (card["is_blocked"] or card["is_marked"])]
        is_ready = not table["is_passing"] or len(table["hand"]) - len(free) == 3
        if table["actions"] and is_ready:
            self.tap(table["actions"][0]["target"])
        elif table["is_my_turn"] or table["is_passing"]:
            self.tap(free[0]["target"])
        else:
            return False
        return True

    def move_by_keys(self):
        """Passes or plays with no help from the picture but whose turn it is."""
        table = self.table
        if table["is_passing"]:
            self.press("Home", "Space", "ArrowDown", "Space", "ArrowDown", "Space", "Enter")
        elif table["is_my_turn"] or table["sheet"]:
            self.press("Enter")
        else:
            return False
        return True
