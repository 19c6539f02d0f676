// Says the game's lines: through a live region for the screen reader, or in the browser's own voice.

// Long enough for a reader to take a line, and short enough that a swipe seldom finds it again.
const LIVE_LINE_MILLISECONDS = 3000;
// A voice that has not ended a line in this long never will. Slow speech takes about half of it.
const VOICE_START_MILLISECONDS = 4000;
const VOICE_MILLISECONDS_A_CHARACTER = 160;

/** Returns a function that has the screen reader say a text. */
function createLiveRegion(region) {
  region.setAttribute("aria-live", "polite");
  let ending = "";
  return (text, lang) => {
    // Orca drops a text that equals the one before, even in a new element. So every second one
    // ends with a no-break space. Each is a block, or Orca would read its neighbours again with it.
    ending = ending ? "" : "\u00a0";
    const line = Object.assign(document.createElement("div"), { textContent: text + ending, lang });
    region.append(line);
    setTimeout(() => line.remove(), LIVE_LINE_MILLISECONDS);
  };
}

/** Joins two lines. One that ends in a word, as a link does, gets a stop so as not to run on. */
function joinLines(first, second) {
  return `${first}${/[\p{L}\d]$/u.test(first) ? "." : ""} ${second}`;
}

/** Returns an installed voice for a language. Any other would send the text to its maker. */
function localVoiceFor(lang) {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const tagOf = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const ofLanguage = voices.filter((voice) => tagOf(voice).split("-")[0] === lang.split("-")[0]);
  const exact = ofLanguage.filter((voice) => tagOf(voice) === lang.toLowerCase());
  const candidates = exact.length ? exact : ofLanguage;
  return candidates.find((voice) => voice.default) ?? candidates[0] ?? null;
}

/**
 * Speaks lines one at a time by Web Speech. Each line goes to `onEnd(line, isCut)` when it is over.
 * If the voice does not work, `onFailure` is given the lines that it could not say.
 */
function createBrowserVoice({ onEnd, onFailure }) {
  const waiting = []; // The first of these is being spoken.
  let utterance = null; // Browsers send no events for one that has been garbage-collected.
  let watchdog = 0;

  function say(line) {
    if (waiting.push(line) === 1) speakFirst();
  }

  function speakFirst() {
    const { text, lang } = waiting[0];
    const voice = localVoiceFor(lang);
    // With no voice named, a browser picks a remote one if it has no other. Some list no voices.
    if (!voice && speechSynthesis.getVoices().length) return onFailure(silence());
    let hasStarted = false;
    utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = lang;
    utterance.voice = voice;
    utterance.onstart = () => (hasStarted = true);
    utterance.onend = () => finishFirst(false);
    utterance.onerror = ({ error }) => {
      if (error === "interrupted" || error === "canceled") finishFirst(true);
      else onFailure(silence());
    };
    watchdog = setTimeout(() => {
      if (!hasStarted) return onFailure(silence());
      forgetUtterance();
      speechSynthesis.cancel();
      finishFirst(false);
    }, VOICE_START_MILLISECONDS + VOICE_MILLISECONDS_A_CHARACTER * text.length);
    speechSynthesis.speak(utterance);
  }

  function finishFirst(isCut) {
    forgetUtterance();
    onEnd(waiting.shift(), isCut);
    if (waiting.length) speakFirst();
  }

  function forgetUtterance() {
    clearTimeout(watchdog);
    if (utterance) utterance.onend = utterance.onerror = null;
    utterance = null;
  }

  /** Stops at once, and returns the lines that were not finished. */
  function silence() {
    forgetUtterance();
    if (waiting.length) speechSynthesis.cancel();
    return waiting.splice(0);
  }

  return { say, silence };
}

/** Chooses between the live region and the browser's voice, and tells the server which is in use. */
function createSpeech({ send, label }) {
  const toggle = document.getElementById("voice-toggle");
  const announce = createLiveRegion(document.getElementById("announcer"));
  const voice = createBrowserVoice({ onEnd: reportEnd, onFailure: fallBack });
  let isChosen = readStored("voice") === "on";
  let isInUse = false; // A browser speaks only after a tap or a key, so a choice may have to wait.

  function reportEnd({ id }, isCut) {
    if (id !== undefined) send({ type: "spoken", id, is_cut: isCut });
  }

  /** Says lines of `{text, id, interrupt}`. One of the page's own has only a text. */
  function say(lines) {
    const { lang } = document.documentElement;
    if (!lines.length) return;
    if (isInUse) {
      const [line, ...rest] = lines;
      if (line.interrupt) stop();
      voice.say({ ...line, lang });
      say(rest); // The voice may just have failed.
    } else {
      // Lines that come together are joined, since VoiceOver keeps only the latest.
      announce(lines.map((line) => line.text).reduce(joinLines), lang);
    }
  }

  function stop() {
    for (const line of voice.silence()) reportEnd(line, true);
  }

  function choose(isOn) {
    isChosen = isOn;
    toggle.setAttribute("aria-pressed", isOn);
    if (isOn) return unlock();
    stop();
    isInUse = false;
    send({ type: "voice", is_on: false });
  }

  /** Starts the voice if it is chosen. It must be called during a tap or a key. */
  function unlock() {
    if (!isChosen || isInUse || navigator.userActivation?.hasBeenActive === false) return;
    if (!window.speechSynthesis) return fallBack([]);
    // iOS speaks later lines only if one was started by the tap itself.
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    isInUse = true;
    send({ type: "voice", is_on: true });
  }

  function fallBack(unspoken) {
    choose(false);
    const stillTrue = unspoken.filter((line) => line.text !== label("voice-on"));
    say([{ text: label("voice-failed") }, ...stillTrue]);
    for (const line of unspoken) reportEnd(line, false);
  }

  toggle.setAttribute("aria-pressed", isChosen);
  toggle.addEventListener("click", () => {
    store("voice", isChosen ? "off" : "on");
    choose(!isChosen);
    if (isInUse) say([{ text: label("voice-on") }]);
  });
  window.speechSynthesis?.getVoices(); // Browsers load the list only once it has been asked for.
  // The lines of a lost connection are dropped unreported, since a new session reuses their IDs.
  return { say, stop, unlock, forgetLines: voice.silence, isVoiceInUse: () => isInUse };
}
