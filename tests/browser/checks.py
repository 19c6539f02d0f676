"""Checks the screen that a page shows now: with axe, and for its layout at each size."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# The smallest is a desktop at 400% zoom. Then come phones upright and on their side.
SIZES = ((320, 256), (320, 568), (390, 664), (568, 320), (844, 340), (768, 1024), (1280, 720))
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_RUN_AXE = """async (values) => {
  const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""

_FIND_LAYOUT_PROBLEMS = Path(__file__).with_name("layout_problems.js").read_text("utf-8")


def resize(page, width, height):
    # What had the focus on the screen before lingers for a moment, out of sight.
    page.locator(".retired").first.wait_for(state="detached")
    page.set_viewport_size({"width": width, "height": height})
    # The page's scripts learn of a new size a frame later.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def layout_problems(page):
    """Lists what overflows, overlaps or cannot be tapped, at each size."""
    problems = []
    for width, height in SIZES:
        resize(page, width, height)
        problems += [f"{width}x{height}: {each}" for each in page.evaluate(_FIND_LAYOUT_PROBLEMS)]
    return problems


def axe_violations(page):
    """Lists what axe finds on a small phone in light colours, and on a desktop in dark ones."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = []
    for scheme, (width, height) in (("light", SIZES[1]), ("dark", SIZES[-1])):
        page.emulate_media(color_scheme=scheme)
        resize(page, width, height)
        violations += [f"{scheme}: {each}" for each in page.evaluate(_RUN_AXE, _AXE_TAGS)]
    return violations


def screen_problems(page):
    return layout_problems(page) + axe_violations(page)
