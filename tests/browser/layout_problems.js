// Lists what overflows, overlaps or cannot be tapped on the page, at its present size.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => element.id || element.dataset.target || `${element.className} ${element.dataset.key}`;
  const problems = [];
  if (document.documentElement.scrollWidth > innerWidth) problems.push("the page scrolls sideways");

  const parts = all("#title, #news-bar, .seat, .played, #hearts-broken, #result, #panel, #closed, "
    + "#actions button, #stage:not(.has-result) #table:not(.has-selection) #status, #questions, .card");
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

  const chart = document.getElementById("chart")?.getBoundingClientRect();
  const labels = all("#chart text").map((label) => [label.textContent, label.getBoundingClientRect()]);
  labels.forEach(([text, box], index) => {
    const isInside = box.left >= chart.left && box.right <= chart.right && box.top >= chart.top && box.bottom <= chart.bottom;
    if (!isInside) problems.push(`${text} is off the chart`);
    const meets = ([, other]) =>
      box.left < other.right && other.left < box.right && Math.abs(box.top - other.top) < 0.8 * box.height;
    if (labels.slice(0, index).some(meets)) problems.push(`${text} overlaps another label`);
  });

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
}
