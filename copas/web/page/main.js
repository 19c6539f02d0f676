// Joins the page's parts: what the server sends goes to the view, the speech and the sounds.

const UNNOTICED_DROP_MILLISECONDS = 1500; // A link that is back within this is not mentioned.

function startPage() {
  let labels = JSON.parse(document.getElementById("labels").textContent);
  let wantedKeys = [];
  let dropTimer = 0;

  const usesKeyboard = followKeyboardUse((isOn) => connection.send({ type: "keyboard", is_on: isOn }));
  const connection = createConnection({
    usesKeyboard,
    onOpen: () => speech.isVoiceInUse() && connection.send({ type: "voice", is_on: true }),
    onMessage: receive,
    onLink,
  });
  const view = createView(act, usesKeyboard);
  const speech = createSpeech({ send: connection.send, label: (id) => labels[id] });
  const sounds = createSounds();
  const updateHistory = followBackButton(() => act({ type: "key", key: "escape" }));

  function sayLabel(id) {
    speech.say([{ text: labels[id], interrupt: true }]);
  }

  /** Sends what the player did, or says why it did nothing. */
  function act(message) {
    const isSent = connection.send(message);
    if (!isSent && (message.type === "key" || message.type === "activate")) reportDrop();
  }

  function onLink(isUp) {
    clearTimeout(dropTimer);
    if (isUp) return view.showConnecting(false);
    speech.forgetLines();
    sounds.expirePack();
    dropTimer = setTimeout(reportDrop, UNNOTICED_DROP_MILLISECONDS);
  }

  function reportDrop() {
    clearTimeout(dropTimer);
    view.showConnecting(true);
    sayLabel("connecting");
  }

  function retry() {
    view.showClosed(null);
    connection.open();
  }

  async function copy({ id, text }) {
    if (await copyText(text)) connection.send({ type: "copied", id });
    else sayLabel("copy-failed");
  }

  function receive(message) {
    if (message.labels) {
      labels = message.labels;
      view.setLabels(message.lang ?? document.documentElement.lang, labels);
    }
    wantedKeys = message.keys ?? wantedKeys;
    if (message.picture) view.show(message.picture);
    if (message.picture || message.closed) updateHistory(message.closed ? null : message.picture);
    if (message.log || message.log_reset) view.appendLog(message.log ?? [], Boolean(message.log_reset));
    if (message.stop_speech) speech.stop();
    speech.say(message.lines ?? []);
    message.cues?.forEach(sounds.play);
    if (message.copy) copy(message.copy);
    // The sounds wait until the name has been given, so that they never delay the seat.
    if (message.picture && !message.picture.panel?.field) sounds.load();
    if (message.closed) {
      wantedKeys = [];
      sounds.expirePack();
      view.showClosed(message.closed, retry);
      if (speech.isVoiceInUse()) speech.say([{ text: message.closed.text }]);
    }
  }

  function unlockAudio(event) {
    sounds.unlock();
    // The toggle's own handler must find the voice as it was.
    if (!event.target.closest?.("#voice-toggle")) speech.unlock();
  }

  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlockAudio, { capture: true });
  listenToKeys({
    isWanted: (key) => wantedKeys.includes(key),
    onKey: (key) => act({ type: "key", key }),
    // Control silences a screen reader, so it does the same to the voice that stands in for one.
    onControl: () => speech.isVoiceInUse() && connection.send({ type: "key", key: "ctrl" }),
  });
  view.setLabels(document.documentElement.lang, labels);
  connection.open();
}

startPage();
