// Sends the game's keys to the server, and leaves every other key to the browser.

// Tab and the function keys are not here, so they stay the browser's whatever the server asks for.
const KEY_NAMES = new Map([
  ...["Up", "Down", "Left", "Right"].map((side) => [`Arrow${side}`, side.toLowerCase()]),
  ...["Home", "End", "PageUp", "PageDown", "Enter", "Escape"].map((key) => [key, key.toLowerCase()]),
  [" ", "space"],
  [",", "comma"],
  [".", "period"],
]);
const SCROLLING_KEYS = ["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "space"];
const REPEATING_KEYS = ["up", "down", "left", "right", "pageup", "pagedown"];

/** Returns the game's name for a key with no modifiers, or undefined. */
function plainKeyName({ key, code }) {
  // Digits go by position, since AZERTY needs Shift to type them.
  if (/^Digit\d$/.test(code)) return code.at(-1);
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // So do the letters of other alphabets.
  if (/^Key[A-Z]$/.test(code) && /^[^\0-\x7f]+$/.test(key)) return code.at(-1).toLowerCase();
  return KEY_NAMES.get(key);
}

/** Returns the game's name for a key, or undefined if it is the browser's or the system's. */
function keyName(event) {
  const name = plainKeyName(event);
  if (!name || event.altKey || event.metaKey) return undefined;
  if (event.ctrlKey) return name === "z" ? "ctrl+z" : undefined;
  return event.shiftKey && name.length > 1 ? `shift+${name}` : name;
}

/** Returns whether the focused element has a use of its own for this key. */
function isElementsKey(element, name) {
  if (element.matches("input, textarea, select")) return name !== "escape";
  // The game's cursor is on the card or item that has the focus. Sent as a key, Enter follows any
  // arrows that are still on their way, where a click would act on the element that they have left.
  const isOnCursor = element.closest('#hand, [data-target^="item:"]');
  if (name === "enter" || name === "space") return !isOnCursor;
  return SCROLLING_KEYS.includes(name) && Boolean(element.closest('[tabindex="0"]:not(button)')) && !isOnCursor;
}

/** Returns a function that says whether the player uses the keyboard, and not a finger or the mouse. */
function followKeyboardUse(onChange) {
  let usesKeyboard = matchMedia("(pointer: fine)").matches;
  function note(isKeyboard) {
    if (isKeyboard !== usesKeyboard) onChange((usesKeyboard = isKeyboard));
  }
  // A phone's keys on the screen come up for a field, and do not make it a keyboard.
  addEventListener("keydown", (event) => event.target.id === "field" || note(true), true);
  addEventListener("pointerdown", () => note(false), true);
  return () => usesKeyboard;
}

/** Listens to the keyboard. `isWanted(name)` says whether the game takes a key at present. */
function listenToKeys({ isWanted, onKey, onControl }) {
  let sentCode = null; // The key that was sent last, while it is down.

  document.addEventListener("keydown", (event) => {
    if (event.isComposing || event.defaultPrevented) return;
    if (event.key === "Control" && !event.repeat) onControl();
    const name = keyName(event);
    if (!name) return;
    const isGames = isWanted(name) && !isElementsKey(event.target, name);
    if (event.repeat && !(isGames && REPEATING_KEYS.includes(name))) {
      // A held key must not click again, nor type into the field that it has opened.
      if (name === "enter" || event.code === sentCode) event.preventDefault();
      return;
    }
    sentCode = isGames ? event.code : null;
    if (isGames) {
      event.preventDefault();
      onKey(name);
    }
  });

  // Firefox clicks a button when Space comes up, even if its going down was prevented.
  document.addEventListener("keyup", (event) => {
    if (event.code === sentCode) event.preventDefault();
  });
}
