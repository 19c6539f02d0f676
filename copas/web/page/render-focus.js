// Decides where the focus goes when the picture changes, and tells the server where it went.
//
// The focus moves in three cases only: the cursor moved for a player who uses the keyboard, the
// screen changed, or the focused element has gone. At the player's turn the cursor goes to a card
// that can be played, and Enter must not act on another than the one that has the focus.

// A cursor that moves within this time of a key is taken as that key's doing.
const KEY_ANSWER_MS = 2000;

function createFocusKeeper(sendFocus, usesKeyboard) {
  const trail = []; // The screens on the way to this one, each with its last focused target.
  let lastKeyTime = -Infinity;
  let isMoving = false;
  let screen = null;
  let cursor = null; // The target that the server's cursor is on, as far as the page knows.
  let lastTable = null; // The hand that was last shown, and that screen's step on the trail.
  let shownCursor = null; // The cursor's target in the last picture.

  const isShown = (element) => Boolean(element?.getClientRects().length && !element.closest(".retired"));
  const find = (target) =>
    [...document.querySelectorAll("[data-target]")].find(
      (element) => element.dataset.target === target && isShown(element),
    );

  // A screen that is on the trail is being returned to. Any other is new, and has no target yet.
  function enterScreen() {
    const depth = trail.findIndex((step) => step.screen === screen);
    if (depth < 0) trail.push({ screen, target: null });
    else trail.length = depth + 1;
  }

  // A server that has restarted shows the same hand as a new screen, which takes over the old target.
  function followTable(table) {
    const hand = table.hand.map((card) => card.target).join();
    const step = trail[trail.length - 1];
    if (hand && hand === lastTable?.hand) step.target = lastTable.step.target;
    lastTable = { hand, step };
  }

  // Enter acts on the server's cursor, so that must be on whatever the reader last said.
  function bringCursorTo(element) {
    const target = element?.dataset.target;
    if (element?.matches(".card, .item") && target !== cursor) {
      cursor = target;
      sendFocus(target);
    }
  }

  function moveTo(element) {
    isMoving = true;
    element?.focus();
    isMoving = false;
  }

  addEventListener("keydown", (event) => {
    lastKeyTime = event.key === "Tab" ? -Infinity : event.timeStamp;
    // The last move of the focus may have been refused as late, so only a picture is trusted here.
    cursor = shownCursor;
    bringCursorTo(document.activeElement);
  }, true);
  addEventListener("click", (event) => {
    // Safari does not focus a button that is tapped.
    const control = event.target.closest("button[data-target]");
    if (control) moveTo(control);
  }, true);
  document.body.addEventListener("focusin", ({ target: element }) => {
    if (!isMoving) lastKeyTime = -Infinity;
    if (element.dataset.target) trail[trail.length - 1].target = element.dataset.target;
    bringCursorTo(element);
  });

  // A keyboard starts where Enter would act. A finger starts at the heading, and swipes on from it.
  function startingPoint(picture) {
    if (picture.panel?.field) return byId("field");
    const remembered = find(trail[trail.length - 1].target);
    const isItem = remembered?.matches(".card, .item");
    if (usesKeyboard() && isItem && find(cursor)) return find(cursor);
    if (remembered || !usesKeyboard()) return remembered ?? byId("title");
    return find(cursor) ?? (picture.panel ? byId("title") : byId("hand"));
  }

  // A reader says a heading that takes the focus, but not one that already has it. In other cases
  // the heading stays, since Orca ignores a move of the focus from an element that is destroyed.
  function renewed(heading) {
    const copy = heading.cloneNode(true);
    heading.replaceWith(copy);
    return copy;
  }

  // With no card left, the hand itself holds the focus, which keeps a reader in focus mode.
  function replacement(picture, neighbours) {
    const atCursor = find(cursor);
    const neighbour = neighbours.find(isShown);
    const choice = usesKeyboard() ? (atCursor ?? neighbour) : (neighbour ?? atCursor);
    return choice ?? (picture.panel ? byId("title") : byId("hand"));
  }

  // Lists the other cards or items, nearest first.
  function neighboursOf(element) {
    if (!element.matches(".card, .item")) return [];
    const all = [...document.querySelectorAll(element.matches(".card") ? ".card" : ".item")];
    const index = all.indexOf(element);
    return [...all.slice(index + 1), ...all.slice(0, index).reverse()];
  }

  // Calls `draw`, which shows the picture, and then puts the focus where it belongs.
  function update(picture, draw) {
    const before = document.activeElement;
    const neighbours = neighboursOf(before);
    const isNewScreen = picture.screen !== screen;
    const entries = picture.panel?.items ?? picture.table?.hand ?? [];
    const newCursor = entries.find((entry) => entry.is_cursor)?.target ?? null;
    const hasCursorMoved = newCursor !== shownCursor;
    screen = picture.screen;
    shownCursor = newCursor;
    if (hasCursorMoved || isNewScreen) cursor = newCursor;
    if (isNewScreen) enterScreen();
    if (picture.table && !picture.panel) followTable(picture.table);
    draw(isNewScreen);

    const answersKey = performance.now() - lastKeyTime < KEY_ANSWER_MS;
    const followsCursor = answersKey || (usesKeyboard() && before.matches(".card"));
    if (isNewScreen) {
      const start = startingPoint(picture);
      moveTo(start === before && start.id === "title" ? renewed(start) : start);
    } else if (before !== document.body && !isShown(before)) {
      moveTo(replacement(picture, neighbours));
    } else if (before.id === "hand" || (hasCursorMoved && followsCursor && before.id !== "field")) {
      moveTo(find(cursor));
    }
  }

  // Has the next picture count as a new screen, as it must after the page was closed.
  function leaveScreen() {
    screen = null;
  }

  return { update, leaveScreen };
}
