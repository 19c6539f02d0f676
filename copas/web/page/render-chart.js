// Draws a panel's chart. Every place is a percentage, so the chart stretches and its text does not.

// The scale spans at least this much, so that a small change looks small.
const CHART_LEAST_SPAN = 300;
// A line's label takes this percentage of the chart's height, which chart.css fixes.
const CHART_LABEL_HEIGHT = 7;

// Returns a function that gives a value's distance from the top, as a percentage.
function chartScale(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(most - least, CHART_LEAST_SPAN);
  return (value) => 50 - (100 * (value - (least + most) / 2)) / span;
}

// Moves labels apart where their lines are close. `places` are the lines', from the bottom up.
function spreadLabels(places) {
  const spread = [...places];
  for (let at = spread.length - 2; at >= 0; at--) {
    spread[at] = Math.max(spread[at], spread[at + 1] + CHART_LABEL_HEIGHT);
  }
  spread.forEach((place, at) => (spread[at] = Math.min(place, 100 - at * CHART_LABEL_HEIGHT)));
  return spread;
}

function makeChartLine(className, [x1, y1], [x2, y2]) {
  return makeSvg("line", { class: className, x1: `${x1}%`, y1: `${y1}%`, x2: `${x2}%`, y2: `${y2}%` });
}

function makeChartText(className, [x, y], [dx, dy], ...parts) {
  return makeSvg("text", { class: className, x: `${x}%`, y: `${y}%`, dx: `${dx}em`, dy: `${dy}em` }, ...parts);
}

function drawChart(chart) {
  const holder = byId("chart");
  if (!chart || holder.firstChild) return; // A screen's chart never changes.
  const { values, low, high, lines } = chart;
  const heightOf = chartScale([...values, low, high, ...lines.map((line) => line.value)]);
  const points = values.map((value, index) => [(100 * index) / (values.length - 1), heightOf(value)]);
  const linePlaces = lines.map((line) => heightOf(line.value));
  const labelPlaces = spreadLabels(linePlaces);

  const drawing = makeSvg(
    "svg",
    {},
    ...lines.flatMap(({ label, value }, at) => [
      makeChartLine("level", [0, linePlaces[at]], [100, linePlaces[at]]),
      makeChartText("level-name", [0, labelPlaces[at]], [-0.7, 0.35], label, makeSvg("tspan", {}, ` ${value}`)),
    ]),
    makeChartLine("range", [100, heightOf(low)], [100, heightOf(high)]),
    ...points.slice(1).map((point, at) => makeChartLine("series", points[at], point)),
    ...points.map(([x, y]) => makeSvg("circle", { cx: `${x}%`, cy: `${y}%`, r: x < 100 ? 2.5 : 5 })),
    makeChartText("present", [100, heightOf(high)], [0, -0.4], values[values.length - 1]),
  );
  const dates = [chart.start, chart.end].map((date) => makeElement("span", "", date));
  setVariables(holder, { "name-length": Math.max(...lines.map((line) => line.label.length)) });
  holder.append(drawing, makeElement("p", "", ...dates));
}
