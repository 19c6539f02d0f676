// Shows the score sheet and the game's ending.

const CONFETTI_PIECES = 48;
const CONFETTI_SUITS = ["hearts", "spades", "diamonds", "clubs"];

function drawSheetRows(section, rows, winners) {
  const isHead = section.tagName === "THEAD";
  syncChildren(section, rows, {
    make: () => makeElement("tr"),
    update: (row, texts) =>
      syncChildren(row, texts, {
        make(_text, column) {
          const cell = makeElement(isHead || column === 0 ? "th" : "td", "", makeElement("span"));
          if (cell.tagName === "TH") cell.scope = isHead ? "col" : "row";
          if (isHead && column) cell.prepend(makeDecoration("avatar"));
          return cell;
        },
        update(cell, text, column) {
          setText(cell.lastChild, text);
          if (isHead && column) drawAvatar(cell.firstChild, text, column - 1);
          setClasses(cell, { "is-winner": winners.includes(column - 1) });
        },
      }),
  });
}

function drawConfetti(isWon) {
  syncChildren(byId("confetti"), Array.from({ length: isWon ? CONFETTI_PIECES : 0 }), {
    make(_piece, index) {
      const piece = makeSvg("svg", { viewBox: "0 0 100 100" }, drawPip(CONFETTI_SUITS[index % 4], 50, 50, 100));
      setVariables(piece, { across: (index + 0.5) / CONFETTI_PIECES, chance: Math.random(), wait: Math.random() });
      return piece;
    },
  });
}

function drawResult(sheet, ending) {
  const root = byId("result");
  root.hidden = !sheet && !ending;
  byId("ending").hidden = !ending;
  byId("sheet").hidden = !sheet;
  setText(byId("ending-title"), withoutFullStop(ending?.title ?? ""));
  setClasses(root, { "is-won": ending?.is_won });
  drawConfetti(ending?.is_won);
  if (!sheet) return;

  const winners = ending?.winners ?? [];
  const body = root.querySelector("tbody");
  const hasNewRows = body.children.length !== sheet.rows.length;
  setText(byId("sheet-title"), withoutFullStop(sheet.title));
  drawSheetRows(root.querySelector("thead"), [sheet.columns], winners);
  drawSheetRows(body, sheet.rows, winners);
  drawSheetRows(root.querySelector("tfoot"), [sheet.totals], winners);
  if (hasNewRows) byId("sheet").scrollTop = byId("sheet").scrollHeight;
}
