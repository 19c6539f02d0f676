// The page's socket to its game. It reconnects when the link drops, and never sends an action twice.

const SUBPROTOCOL = "copas-page";
const SECRET_PATTERN = /^[0-9a-f]{32}$/;
const RETRY_MILLISECONDS = [200, 500, 1000, 2000, 4000]; // The last one repeats.
const QUIET_MILLISECONDS = 20000; // How long the server may be silent before it is pinged.
const ANSWER_MILLISECONDS = 5000; // How long it then has to answer, or a new socket has to open.

/** Returns the secret that owns this browser's seats, and makes it on the first visit. */
function browserSecret() {
  let secret = readStored("secret");
  if (!SECRET_PATTERN.test(secret)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  store("secret", secret);
  return secret;
}

/** Returns what the link had after its "#". That is a secret, so it moves out of the address bar. */
function takeFragment() {
  const fragment = location.hash.slice(1) || (history.state?.fragment ?? "");
  history.replaceState({ ...history.state, fragment }, "", location.pathname);
  return fragment;
}

/**
 * Makes the connection, which `open` starts. `onOpen` is called after each hello.
 * `onMessage` is given each object from the server, and `onLink` is told when the link drops by
 * accident, and when it is back.
 */
function createConnection({ usesKeyboard, onOpen, onMessage, onLink }) {
  const secret = browserSecret();
  const fragment = takeFragment();
  let socket = null;
  let isWanted = false; // It is false once the server has ended the visit on purpose.
  let failures = 0;
  let logCount = null; // It tells the session which news a dead socket has swallowed.
  let timer = 0;
  let isAwaitingAnswer = false;

  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function open() {
    discardSocket();
    isWanted = true;
    const scheme = location.protocol === "https:" ? "wss:" : "ws:";
    socket = new WebSocket(`${scheme}//${location.host}${location.pathname}`, SUBPROTOCOL);
    socket.onopen = greet;
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = retryLater;
    // A slow network gets longer with each try.
    isAwaitingAnswer = true;
    after(ANSWER_MILLISECONDS * Math.min(failures + 2, 6), retryLater);
  }

  function greet() {
    const { languages } = navigator;
    send({ type: "hello", secret, languages, fragment, log_count: logCount, uses_keyboard: usesKeyboard() });
    onOpen();
  }

  function receive(message) {
    isAwaitingAnswer = false;
    after(QUIET_MILLISECONDS, ping);
    if (failures) onLink(true);
    failures = 0;
    logCount = message.log_count ?? logCount;
    if (message.closed) {
      isWanted = false;
      discardSocket();
    }
    onMessage(message);
  }

  /** Finds a socket that died unnoticed, as one does while a phone sleeps or changes network. */
  function ping() {
    if (isAwaitingAnswer || !send({ type: "ping" })) return;
    isAwaitingAnswer = true;
    after(ANSWER_MILLISECONDS, retryLater);
  }

  function retryLater() {
    discardSocket();
    if (!failures) onLink(false);
    const delay = RETRY_MILLISECONDS[Math.min(failures++, RETRY_MILLISECONDS.length - 1)];
    // A hidden page waits to be shown, or it would take the seat from the tab that is in use.
    // The random part spreads out the pages that a restarted server has dropped together.
    after(delay * (0.75 + Math.random() / 2), () => document.hidden || open());
  }

  function discardSocket() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  /** Returns whether the message went out. None is kept for later, when it could mean another move. */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function wake() {
    if (!isWanted || document.hidden) return;
    if (socket) ping();
    else open();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  // A browser does not load the page again for a link that differs only after the "#".
  addEventListener("hashchange", () => location.reload());
  return { open, send };
}
