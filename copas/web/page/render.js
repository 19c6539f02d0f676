// Shows the server's pictures, and sends back what the player taps, focuses and types.
// Every text reaches the page through textContent or an attribute, and so is never markup.

const LOG_LINES = 200;
// A title longer than this is set as a sentence, in smaller type.
const SHORT_TITLE_LENGTH = 32;
const EMBLEM_SUITS = ["clubs", "diamonds", "spades", "hearts"];

// Titles are written to be spoken, with a full stop or colon that a heading does not have.
function withoutFullStop(title) {
  return title.replace(/^([^.]*?)\s*[.:]$/, "$1");
}

function createView(send, usesKeyboard) {
  const stage = byId("stage");
  const showTable = createTableView();
  const focusKeeper = createFocusKeeper((target) => act("focus", target), usesKeyboard);
  let picture = null;
  let panelView = null;
  let labels = {};

  function act(type, target) {
    if (picture) send({ type, target, version: picture.version });
  }

  stage.addEventListener("click", (event) => {
    const target = event.target.closest("button[data-target]")?.dataset.target;
    if (target === "submit") panelView.submit();
    else if (target) act("activate", target);
  });
  byId("repeat").addEventListener("click", () => act("activate", "command:repeat"));
  byId("history").addEventListener("toggle", () => (byId("log").scrollTop = byId("log").scrollHeight));
  new ResizeObserver(updateNewsTabStop).observe(byId("news"));
  byId("loading").focus();
  byId("emblem").append(...EMBLEM_SUITS.map(drawSuitCard));

  function drawTitle(text) {
    const title = withoutFullStop(text) || labels.title;
    setText(byId("title"), title);
    setClasses(byId("title"), { "is-long": title.length > SHORT_TITLE_LENGTH });
  }

  function draw(isNewScreen) {
    const { panel, table } = picture;
    const hasResult = Boolean(table && (panel ? table.ending : (table.sheet ?? table.ending)));
    stage.dataset.mode = table && !panel ? "table" : "panel";
    stage.dataset.kind = panel?.kind ?? "";
    setClasses(stage, {
      "has-result": hasResult,
      "has-news": picture.news,
      "has-link": panel?.link,
      "is-naming": panel?.field?.kind === "name",
    });
    drawTitle(panel?.title ?? table?.round ?? "");
    if (byId("news").textContent !== picture.news) byId("news").scrollTop = 0;
    setText(byId("news"), picture.news);

    byId("table").hidden = stage.dataset.mode !== "table";
    if (table) showTable(table);
    drawResult(hasResult ? table.sheet : null, hasResult ? table.ending : null);
    if (isNewScreen || !panel) {
      retire(byId("panel"));
      panelView = null;
    }
    if (panel) {
      panelView ??= createPanelView(send, (target) => act("activate", target));
      panelView.show(panel);
      applyLabels(byId("panel"));
    }
    if (isNewScreen) scrollTo(0, 0);
    updateNewsTabStop();
  }

  // News that is too long for its box must scroll by keyboard too.
  function updateNewsTabStop() {
    const news = byId("news");
    setAttribute(news, "tabindex", news.scrollHeight > news.clientHeight ? 0 : -1);
  }

  function applyLabels(root) {
    for (const element of root.querySelectorAll("[data-label]")) {
      setText(element, labels[element.dataset.label]);
    }
    for (const element of root.querySelectorAll("[data-name]")) {
      setAttribute(element, "aria-label", labels[element.dataset.name]);
    }
  }

  return {
    setLabels(lang, newLabels) {
      labels = newLabels;
      setAttribute(document.documentElement, "lang", lang);
      applyLabels(document);
      if (!picture) drawTitle("");
    },

    show(newPicture) {
      picture = newPicture;
      retire(byId("loading"));
      if (byId("closed").hidden) focusKeeper.update(picture, draw);
    },

    appendLog(lines, isReset) {
      const log = byId("log");
      const isAtEnd = log.scrollHeight - log.scrollTop < log.clientHeight + 8;
      if (isReset) log.replaceChildren();
      log.append(...lines.map((line) => makeElement("li", "", line)));
      while (log.children.length > LOG_LINES) log.firstChild.remove();
      if (isAtEnd) log.scrollTop = log.scrollHeight;
    },

    showClosed(closed, retry) {
      if (!closed && byId("closed").hidden) return;
      picture = null;
      retire(byId("loading"));
      focusKeeper.leaveScreen();
      stage.dataset.mode = closed ? "closed" : "start";
      stage.dataset.kind = stage.className = "";
      byId("table").hidden = true;
      retire(byId("panel"));
      drawResult(null, null);
      drawTitle("");
      byId("closed").hidden = !closed;
      setText(byId("closed-text"), closed?.text ?? "");
      byId("retry").hidden = !closed?.may_retry;
      byId("retry").onclick = retry;
      byId(closed ? "closed-text" : "title").focus();
    },

    showConnecting(isConnecting) {
      byId("connecting").hidden = !isConnecting;
    },
  };
}
