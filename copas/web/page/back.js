// Makes the browser's Back, which is also a phone's back gesture, close the open menu or prompt.
//
// Each such screen has an entry in the tab's history, made while the tap that opened it still counts,
// since browsers skip entries that are made with none. Any other screen has none, so Back leaves.

const DEEPEST_SCREEN = 10; // A browser keeps only so many entries.
// Orca does not read a change of focus that comes together with a move in the history.
const REWIND_DELAY_MILLISECONDS = 700;

/** Calls `onBack` when Back is used. Returns a function to give each picture, or null if closed. */
function followBackButton(onBack) {
  let screens = []; // The open screens that can be closed, outermost first.
  let isRewinding = false; // The page itself is going back, after a screen closed in another way.
  let rewindTimer = 0;

  const historyDepth = () => history.state?.depth ?? 0;

  function matchHistory() {
    if (isRewinding) return;
    while (historyDepth() < screens.length) history.pushState({ ...history.state, depth: historyDepth() + 1 }, "");
    isRewinding = historyDepth() > screens.length;
    if (isRewinding) history.go(screens.length - historyDepth());
  }

  addEventListener("popstate", () => {
    if (location.hash) return; // A new link, for which the page is about to reload.
    if (!isRewinding && historyDepth() < screens.length) return onBack();
    isRewinding = false;
    matchHistory();
  });

  return (picture) => {
    const panel = picture?.panel;
    // A wait comes and goes by itself. If its rewinding met a reload, the tab would go back twice.
    const isWait = !panel?.items.length && !panel?.field;
    if (!isWait && panel.buttons.some((button) => button.key === "escape")) {
      const depth = screens.indexOf(picture.screen);
      screens = [...screens.slice(0, depth < 0 ? DEEPEST_SCREEN - 1 : depth), picture.screen];
    } else {
      screens = [];
    }
    if (historyDepth() <= screens.length) return matchHistory();
    clearTimeout(rewindTimer);
    rewindTimer = setTimeout(matchHistory, REWIND_DELAY_MILLISECONDS);
  };
}
