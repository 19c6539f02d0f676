// Shows a panel: a menu, a prompt or a wait.

// A scanner needs this many empty modules on each side of a QR code.
const QR_QUIET_ZONE = 4;
// A value longer than this goes under its item's label.
const SHORT_VALUE_LENGTH = 22;
// The elements for the roles that are only to be read.
const TEXT_TAGS = { text: "p", heading: "h2" };
// How a phone's keyboard should treat each kind of field.
const FIELD_ATTRIBUTES = {
  name: { autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go", spellcheck: false },
  chat: { autocomplete: "off", autocorrect: "on", autocapitalize: "sentences", enterkeyhint: "send" },
  address: { autocomplete: "off", autocapitalize: "none", enterkeyhint: "go", spellcheck: false },
  text: { autocomplete: "off", enterkeyhint: "done" },
};

function drawLink(link) {
  byId("link").hidden = !link;
  if (!link) return;
  const size = link.qr.length + 2 * QR_QUIET_ZONE;
  const runs = link.qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  setAttribute(byId("qr"), "viewBox", `${-QR_QUIET_ZONE} ${-QR_QUIET_ZONE} ${size} ${size}`);
  setAttribute(byId("qr"), "aria-label", link.label);
  setAttribute(byId("qr").firstChild, "d", runs.join(""));
  setText(byId("link-url"), link.url);
}

function drawPeople(people) {
  syncChildren(byId("people"), people, {
    make: () => makeElement("li", "", makeDecoration("avatar"), makeElement("bdi")),
    update(element, name, index) {
      drawAvatar(element.firstChild, name, index);
      setText(element.lastChild, name);
    },
  });
}

function makeItemRow(item) {
  // A switch's role already tells a reader its value.
  const value = item.role === "switch" ? makeDecoration("value") : makeElement("span", "value");
  const parts = [makeElement("span", "label"), " ", value];
  const textTag = TEXT_TAGS[item.role];
  const control = textTag ? makeElement(textTag, "item", ...parts) : makeButton("item", ...parts);
  if (textTag) control.tabIndex = -1;
  if (item.role === "button" && !item.steps.length) control.append(makeIcon("next"));
  if (item.role === "switch") {
    control.setAttribute("role", "switch");
    control.append(makeElement("span", "toggle"));
  }
  // A reader gets the hint as the control's description, and so does not meet it a second time.
  const hint = textTag ? makeElement("span", "hint") : makeDecoration("hint");
  return makeElement("li", `row is-${textTag ? "text" : item.role}`, control, makeElement("span", "steps"), hint);
}

function updateItemRow(row, item, index) {
  const [control, steps, hint] = row.children;
  hint.id = `hint-${index}`;
  setClasses(row, { "has-long-value": item.value.length > SHORT_VALUE_LENGTH });
  setText(hint, item.hint);
  setText(control.querySelector(".label"), item.label);
  setText(control.querySelector(".value"), item.value);
  setAttribute(control, "data-target", item.target);
  setAttribute(control, "aria-describedby", item.hint ? hint.id : null);
  setAttribute(control, "aria-checked", item.role === "switch" ? item.is_on : null);
  syncChildren(steps, item.steps, {
    make: (_step, side) => makeButton("step", makeIcon(side ? "next" : "previous")),
    update(button, step) {
      setAttribute(button, "data-target", step.target);
      setAttribute(button, "aria-label", step.label);
    },
  });
}

// Makes the elements of one screen's panel. They are new for each screen, so that a reader says
// the title as the focus enters them.
function createPanelView(send, activate) {
  byId("panel-home").prepend(byId("panel-template").content.cloneNode(true));
  const input = byId("field");
  const unechoed = []; // Texts that were typed here, and that no picture has shown yet.
  let shownText = null;

  input.addEventListener("input", () => {
    unechoed.push(input.value);
    send({ type: "text", text: input.value });
  });
  byId("field-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });

  // The text goes again, because what was typed while the connection was down never arrived.
  function submit() {
    if (!byId("field-form").hidden) send({ type: "text", text: input.value });
    activate("submit");
  }

  function drawField(field) {
    byId("field-form").hidden = !field;
    if (!field) return;
    setText(byId("field-label"), withoutFullStop(field.label));
    setClasses(byId("field-label"), { unseen: withoutFullStop(field.label) === byId("title").textContent });
    const attributes = { maxlength: field.max_length, ...FIELD_ATTRIBUTES[field.kind] };
    for (const [name, value] of Object.entries(attributes)) setAttribute(input, name, value);
    if (field.text === shownText) return;
    shownText = field.text;
    // A picture may lag behind the typing, and must not undo it.
    const echo = unechoed.findIndex((text) => text.trim() === field.text.trim());
    unechoed.splice(0, echo < 0 ? unechoed.length : echo + 1);
    if (echo < 0 && input.value !== field.text) {
      input.value = field.text;
      input.setSelectionRange(field.caret, field.caret);
    }
  }

  function show(panel) {
    drawLink(panel.link);
    drawChart(panel.chart);
    syncTexts(byId("notes"), "p", panel.notes);
    drawPeople(panel.people);
    drawField(panel.field);
    byId("menu").hidden = !panel.items.length;
    setAttribute(byId("menu"), "aria-label", withoutFullStop(panel.title));
    syncChildren(byId("items"), panel.items, {
      key: (item) => `${item.role}:${item.target}`,
      make: makeItemRow,
      update: updateItemRow,
    });
    setClasses(byId("panel"), { "is-menu": !panel.field });
    syncButtons(byId("panel-buttons"), panel.buttons, ({ target }) => (target === "back" ? makeIcon("previous") : ""));
  }

  return { show, submit };
}
