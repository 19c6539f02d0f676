// What the browser keeps between visits. A change of format takes a new prefix, and reads the old.

const STORAGE_PREFIX = "copas-1-";

/** Returns a stored text, or "". */
function readStored(name) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name) ?? history.state?.[name] ?? "";
  } catch {
    return history.state?.[name] ?? "";
  }
}

/** Stores a text. Where storage is blocked or full, the tab's history keeps it over a reload. */
function store(name, text) {
  try {
    localStorage.setItem(STORAGE_PREFIX + name, text);
  } catch {
    history.replaceState({ ...history.state, [name]: text }, "");
  }
}
