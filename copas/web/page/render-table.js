// Shows the table: the seats, the trick, the hand and the buttons.

// Where each seat is for each number of players, clockwise from the listener's. A place is
// [across, down] from the middle, where 1 is the felt's edge.
const SEAT_PLACES = {
  3: [[0, 1], [-1, -0.4], [1, -0.4]],
  4: [[0, 1], [-1, 0], [0, -1], [1, 0]],
  5: [[0, 1], [-1, 0.62], [-1, -0.52], [1, -0.52], [1, 0.62]],
  6: [[0, 1], [-1, 0.62], [-1, -0.52], [0, -1], [1, -0.52], [1, 0.62]],
};
// Where each seat's card lies in the trick, where 1 is a card's width.
const CARD_PLACES = {
  3: [[0, 0.78], [-0.62, -0.78], [0.62, -0.78]],
  4: [[0, 0.78], [-1.14, 0], [0, -0.78], [1.14, 0]],
  5: [[0, 0.84], [-1.14, 0.7], [-0.6, -0.84], [0.6, -0.84], [1.14, 0.7]],
  6: [[0, 0.86], [-1.14, 0.76], [-1.14, -0.76], [0, -0.86], [1.14, -0.76], [1.14, 0.76]],
};
// A narrow screen shows a hand of more cards than this in two rows.
const LONGEST_NARROW_ROW = 8;
// One drawn back stands for this many of an opponent's cards, since more would only blur.
const CARDS_PER_BACK = 3;
// How long a trick's winner is shown, and how long the cards then take to leave.
const WINNER_MS = 1800;
const SWEEP_MS = 450;

function setPlace(element, name, [across, down]) {
  setVariables(element, { [`${name}-across`]: across, [`${name}-down`]: down });
}

function drawSeats(seats) {
  syncChildren(byId("seats"), seats, {
    make() {
      const heart = makeSvg("svg", { viewBox: "0 0 100 100" }, drawPip("hearts", 50, 50, 100));
      const tally = makeElement("span", "tally", makeElement("b", "score"), makeElement("span", "points", heart, makeElement("b")));
      const plate = makeElement("span", "plate", makeElement("bdi", "name"), tally, makeElement("span", "note"));
      const portrait = makeElement("span", "portrait", makeElement("span", "backs"), makeElement("span", "avatar"));
      return makeElement("li", "seat", makeElement("span", "spoken"), makeDecoration("badge", portrait, plate));
    },
    update(element, seat, index) {
      const part = (selector) => element.querySelector(selector);
      setPlace(element, "seat", SEAT_PLACES[seats.length][index]);
      setClasses(element, {
        "is-side": SEAT_PLACES[seats.length][index][0],
        "is-me": seat.is_me,
        "is-next": seat.is_next,
        "has-points": seat.points,
      });
      setText(part(".spoken"), seat.label);
      setText(part(".name"), seat.name);
      setText(part(".score"), String(seat.score));
      setText(part(".points b"), String(seat.points));
      setText(part(".note"), seat.note);
      drawAvatar(part(".avatar"), seat.name, index);
      const backs = Array.from({ length: seat.is_me ? 0 : Math.ceil(seat.cards_left / CARDS_PER_BACK) });
      syncChildren(part(".backs"), backs, {
        make: () => makeElement("i"),
        update: (back, _card, place) => setVariables(back, { offset: place - (backs.length - 1) / 2 }),
      });
    },
  });
}

// A finished trick leaves the felt after a moment, but its text stays until the next card is led.
function createTrickView() {
  const list = byId("trick");
  let trickId = null;
  let sweepTimer = null;

  // The next trick has begun before this one was swept, so copies of its cards make the journey.
  function sweepCopies() {
    const copies = [...list.children].map((card) => card.cloneNode(true));
    byId("swept").replaceChildren(...copies);
    setTimeout(() => copies.forEach((copy) => copy.remove()), SWEEP_MS);
  }

  return function show(table) {
    const winner = table.trick.find((card) => card.takes_trick);
    if (table.trick_id !== trickId || !winner) {
      if (sweepTimer && !list.classList.contains("is-swept")) sweepCopies();
      clearTimeout(sweepTimer);
      sweepTimer = null;
      list.classList.remove("is-swept");
      trickId = table.trick_id;
    }
    syncChildren(list, table.trick, {
      key: (card) => `${card.seat}:${card.face.code}:${card.face.index}`,
      make(card) {
        const face = drawFace(card.face);
        face.append(makeElement("span", "seal", makeIcon("crown")));
        return makeElement("li", "played", makeElement("span", "spoken"), face);
      },
      update(element, card) {
        const seatPlaces = SEAT_PLACES[table.seats.length];
        setPlace(element, "seat", seatPlaces[card.seat]);
        setPlace(element, "card", CARD_PLACES[table.seats.length][card.seat]);
        if (winner) setPlace(element, "winner", seatPlaces[winner.seat]);
        setClasses(element, { "is-winner": card.takes_trick });
        setText(element.firstChild, card.label);
      },
    });
    if (winner) sweepTimer ??= setTimeout(() => list.classList.add("is-swept"), WINNER_MS);
  };
}

// Returns how many cards go in the upper of two rows. It keeps a suit together if that is nearly even.
function upperRowLength(hand) {
  if (hand.length <= LONGEST_NARROW_ROW) return 0;
  const half = Math.floor(hand.length / 2);
  const fits = (length) => Math.max(length, hand.length - length) <= LONGEST_NARROW_ROW;
  const endsSuit = (length) => hand[length - 1].face.suit !== hand[length].face.suit;
  return [half, half + 1, half - 1].find((length) => fits(length) && endsSuit(length)) ?? half;
}

// Gives a card its place both in one row and in two, and the style sheet picks by the screen's width.
function placeInHand(element, index, count, upperCount) {
  const isUpper = index < upperCount;
  const rowCount = isUpper ? upperCount : count - upperCount;
  const column = isUpper ? index : index - upperCount;
  setVariables(element, {
    index,
    "wide-offset": index - (count - 1) / 2,
    "wide-gaps": Math.max(count - 1, 1),
    "narrow-offset": column - (rowCount - 1) / 2,
    "narrow-gaps": Math.max(upperCount - 1, count - upperCount - 1, 1),
  });
  setClasses(element, { "is-upper": isUpper, "is-lower": upperCount && !isUpper });
}

function drawHand({ hand, is_passing: isPassing }) {
  const tabStop = hand.find((card) => card.is_cursor) ?? hand[0];
  const upperCount = upperRowLength(hand);
  syncChildren(byId("hand"), hand, {
    // Cards are made again after the pass. Chromium tells a reader that a button which has lost
    // aria-pressed is pressed.
    key: (card) => `${card.target}:${card.face.index}:${isPassing}`,
    make(card) {
      const face = drawFace(card.face);
      face.append(makeElement("span", "seal", makeIcon("check")));
      return makeButton("card", face);
    },
    update(element, card, index) {
      placeInHand(element, index, hand.length, upperCount);
      setAttribute(element, "data-target", card.target);
      setAttribute(element, "aria-label", card.label);
      setAttribute(element, "aria-pressed", isPassing ? card.is_marked : null);
      setAttribute(element, "tabindex", card === tabStop ? 0 : -1);
      setClasses(element, {
        "is-blocked": card.is_blocked,
        "is-marked": card.is_marked,
        "is-selected": card.is_selected,
        "is-received": card.is_received,
      });
    },
  });
}

function drawQuestionIcon({ target }) {
  const command = target.replace("command:", "");
  return makeIcon(byId(`icon-${command}`) ? command : "question");
}

function createTableView() {
  const root = byId("table");
  const showTrick = createTrickView();

  // The trick's cards are sized by the felt. Safari 15 has no container units to do that in CSS.
  new ResizeObserver(([{ contentRect }]) => {
    setVariables(root, { "felt-width": `${contentRect.width}px`, "felt-height": `${contentRect.height}px` });
  }).observe(byId("trick-area"));

  return function show(table) {
    setAttribute(root, "data-seats", table.seats.length);
    setClasses(root, {
      "is-my-turn": table.is_my_turn,
      "is-passing": table.is_passing,
      "has-actions": table.actions.length,
      "has-selection": table.hand.some((card) => card.is_selected),
    });
    setText(byId("hand-title"), withoutFullStop(table.hand_title));
    setText(byId("status"), table.status);
    byId("hearts-broken").hidden = !table.hearts_broken;
    drawSeats(table.seats);
    showTrick(table);
    drawHand(table);
    syncButtons(byId("actions"), table.actions);
    syncButtons(byId("questions"), table.questions, drawQuestionIcon);
  };
}
