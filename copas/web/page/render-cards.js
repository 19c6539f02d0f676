// Draws a card's face, 100 wide and 140 high, from the shapes in index.html.

// The pips of each rank, as [column, row], each from -1 to 1. Those below the middle are upside down.
const PIP_PLACES = (() => {
  const pairs = (...rows) => rows.flatMap((row) => [[-1, row], [1, row]]);
  const middle = (...rows) => rows.map((row) => [0, row]);
  const eight = pairs(-1, -1 / 3, 1 / 3, 1);
  return {
    2: middle(-1, 1),
    3: middle(-1, 0, 1),
    4: pairs(-1, 1),
    5: [...pairs(-1, 1), ...middle(0)],
    6: pairs(-1, 0, 1),
    7: [...pairs(-1, 0, 1), ...middle(-0.5)],
    8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
    9: [...eight, ...middle(0)],
    10: [...eight, ...middle(-2 / 3, 2 / 3)],
  };
})();
const ACE_RANK = 14;
const UPSIDE_DOWN = "rotate(180 50 70)";

function drawPip(suit, x, y, size, angle = 0) {
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${size / 100}) translate(-50 -50)`;
  return makeSvg("use", { href: `#suit-${suit}`, transform });
}

function drawCorner(face) {
  const index = makeSvg("text", { x: 17, y: 32 }, face.index);
  if ([...face.index].length > 1) {
    index.setAttribute("textLength", 28);
    index.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return makeSvg("g", {}, index, drawPip(face.suit, 17, 48.5, 22));
}

function drawMiddle({ rank, suit }) {
  if (rank === ACE_RANK) {
    return [makeSvg("circle", { class: "ring", cx: 50, cy: 70, r: 23 }), drawPip(suit, 50, 70, 32)];
  }
  if (rank in PIP_PLACES) {
    const size = rank <= 3 ? 23 : rank <= 8 ? 17 : 15;
    return PIP_PLACES[rank].map(([column, row]) =>
      drawPip(suit, 50 + column * 10.5, 70 + row * (rank <= 8 ? 42 : 48), size, row > 0 ? 180 : 0),
    );
  }
  const figure = { href: `#court-${rank}`, class: "figure" };
  return [
    makeSvg("use", { href: "#court-frame", class: "frame" }),
    makeSvg("use", figure),
    makeSvg("use", { ...figure, transform: UPSIDE_DOWN }),
  ];
}

function drawFace(face) {
  const lowerCorner = drawCorner(face);
  lowerCorner.setAttribute("transform", UPSIDE_DOWN);
  const drawing = makeSvg("svg", { viewBox: "0 0 100 140" }, ...drawMiddle(face), drawCorner(face), lowerCorner);
  return makeDecoration(`face ${face.suit}`, drawing);
}

// Draws a card with a suit and no rank, as an ornament.
function drawSuitCard(suit) {
  const pips = [drawPip(suit, 17, 19, 19), drawPip(suit, 50, 70, 54), drawPip(suit, 83, 121, 19, 180)];
  return makeDecoration(`face ${suit}`, makeSvg("svg", { viewBox: "0 0 100 140" }, ...pips));
}
