// Copies text for the player. A home network's page is plain HTTP, which has no Clipboard API.

/** Resolves to whether the text was copied. A browser allows it only soon after a tap or a key. */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Copies by the older command. It fills in the copy event, so the focus does not have to move. */
function copyByCommand(text) {
  let isCopied = false;
  function fillIn(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  }
  document.addEventListener("copy", fillIn);
  document.execCommand("copy");
  document.removeEventListener("copy", fillIn);
  return isCopied;
}
