// Joins the page's parts: what the server sends goes to the view, the speech and the sounds.

function startPage() {
  const connection = createConnection({
    onOpen() {},
    onMessage: receive,
    onLink: (isUp) => view.showConnecting(!isUp),
  });
  const view = createView(connection.send);

  function retry() {
    view.showClosed(null);
    connection.open();
  }

  function receive(message) {
    if (message.labels) view.setLabels(message.lang ?? document.documentElement.lang, message.labels);
    if (message.picture) view.show(message.picture);
    if (message.log || message.log_reset) view.appendLog(message.log ?? [], Boolean(message.log_reset));
    if (message.closed) view.showClosed(message.closed, retry);
  }

  view.setLabels(document.documentElement.lang, JSON.parse(document.getElementById("labels").textContent));
  connection.open();
}

startPage();
