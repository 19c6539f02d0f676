"""Checks the screen that a page shows now: with axe, and for its layout at each size."""

from axe_playwright_python.sync_playwright import Axe

# The smallest is a desktop at 400% zoom. Then come phones upright and on their side.
SIZES = ((320, 256), (320, 568), (390, 664), (568, 320), (844, 340), (768, 1024), (1280, 720))
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_RUN_AXE = """async (values) => {
  const { violations } = await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""

_FIND_LAYOUT_PROBLEMS = """async () => {
  // The felt's size reaches the style sheet a frame after it has changed.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => element.id || element.dataset.target || `${element.className} ${element.dataset.key}`;
  const problems = [];
  if (document.documentElement.scrollWidth > innerWidth) problems.push("the page scrolls sideways");

  const parts = all("#title, #news-bar, .seat, .played, #hearts-broken, #result, #panel, #closed, "
    + "#actions button, #table:not(.has-actions) #status, .is-passing #status, #questions, .card");
  const boxes = parts.map((part) => part.getBoundingClientRect());
  boxes.forEach((box, index) => {
    if (box.left < 0 || box.right > innerWidth) problems.push(`${name(parts[index])} is off the screen`);
    boxes.slice(0, index).forEach((other, otherIndex) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 1) problems.push(`${name(parts[index])} overlaps ${name(parts[otherIndex])}`);
    });
  });

  for (const element of all("button:not(.card), .label, .value, .tally, #title, #status, #link-url, #sheet, td")) {
    if (element.scrollWidth > element.clientWidth + 1) problems.push(`${name(element)} spills its text`);
  }

  // A phone's reader taps the middle of a button, so that point must be the button's own.
  for (const button of all("button")) {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < 24) problems.push(`${name(button)} is too small`);
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      problems.push(`${name(button)} is covered`);
    }
  }
  scrollTo(0, 0);
  return problems;
}"""


def layout_problems(page):
    """Lists what overflows, overlaps or cannot be tapped, at each size."""
    problems = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        problems += [f"{width}x{height}: {each}" for each in page.evaluate(_FIND_LAYOUT_PROBLEMS)]
    return problems


def axe_violations(page):
    """Lists what axe finds on a small phone in light colours, and on a desktop in dark ones."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = []
    for scheme, (width, height) in (("light", SIZES[1]), ("dark", SIZES[-1])):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": height})
        violations += [f"{scheme}: {each}" for each in page.evaluate(_RUN_AXE, _AXE_TAGS)]
    return violations


def screen_problems(page):
    return layout_problems(page) + axe_violations(page)
