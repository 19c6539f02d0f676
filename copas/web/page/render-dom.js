// Helpers that change the page in place, and only where it differs. A reader loses its position
// when an element is replaced, and may speak again when one is rewritten with the same text.

const RETIRED_MS = 400;

function byId(id) {
  return document.getElementById(id);
}

function makeElement(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function makeIcon(name) {
  const drawing = makeSvg("use", { href: `#icon-${name}` });
  return makeSvg("svg", { class: "icon", "aria-hidden": true }, drawing);
}

// Makes an element that is only for the eye, because a text beside it tells a reader the same.
function makeDecoration(className, ...children) {
  const element = makeElement("span", className, ...children);
  element.setAttribute("aria-hidden", true);
  return element;
}

function makeButton(className, ...children) {
  const button = makeElement("button", className, ...children);
  button.type = "button";
  return button;
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Sets an attribute, or removes it if the value is null.
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function setClasses(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, Boolean(isOn));
}

function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
}

// Gives `parent` one child for each entry, and keeps each child whose key is still there.
// Without `key`, children are kept by position.
function syncChildren(parent, entries, { key = (_entry, index) => index, make, update }) {
  const keys = entries.map((entry, index) => String(key(entry, index)));
  const kept = new Map();
  for (const child of parent.querySelectorAll(":scope > :not(.retired)")) {
    if (keys.includes(child.dataset.key)) kept.set(child.dataset.key, child);
    else retire(child);
  }
  let next = parent.firstElementChild;
  entries.forEach((entry, index) => {
    while (next?.matches(".retired")) next = next.nextElementSibling;
    const child = kept.get(keys[index]) ?? make(entry, index);
    if (child.contains(document.activeElement)) {
      // Moving the focused element would blur it, so those before it move instead.
      next = child.nextElementSibling;
    } else if (child === next) {
      next = next.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
    setAttribute(child, "data-key", keys[index]);
    update?.(child, entry, index);
  });
}

function syncTexts(parent, tag, texts) {
  syncChildren(parent, texts, { make: () => makeElement(tag), update: setText });
}

// Shows a picture's buttons. `decorate` gives what stands before a button's label.
function syncButtons(parent, buttons, decorate = () => "") {
  syncChildren(parent, buttons, {
    key: (button) => button.target,
    make: (button) => makeButton("", decorate(button), makeElement("span")),
    update(element, button) {
      setAttribute(element, "data-target", button.target);
      setAttribute(element, "aria-keyshortcuts", button.key || null);
      setText(element.lastChild, button.label);
    },
  });
}

// The hues of the players' initials, in order.
const AVATAR_HUES = [212, 348, 268, 22, 188, 312];

function drawAvatar(element, name, index) {
  setText(element, ([...name][0] ?? "").toUpperCase());
  setVariables(element, { hue: AVATAR_HUES[index % AVATAR_HUES.length] });
}

// Removes an element. If it has the focus, it first stays out of sight and out of use for a moment,
// because Orca says nothing of a move of the focus from an element that is destroyed at once.
function retire(element) {
  if (!element?.contains(document.activeElement)) return element?.remove();
  for (const each of [element, ...element.querySelectorAll("*")]) {
    for (const name of ["id", "class", "data-target"]) each.removeAttribute(name);
    if (each.matches("button, input")) each.tabIndex = -1;
  }
  element.className = "unseen retired";
  element.addEventListener("submit", (event) => event.preventDefault());
  setTimeout(() => element.remove(), RETIRED_MS);
}
