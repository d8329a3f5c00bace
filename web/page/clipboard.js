// The clipboard, which a page may read only as the player pastes, and the keys that the game must leave to the browser.
import { showDialog } from "./dialog.js";

const PASTE_MS = 2000; // within which the game asks for what was pasted

let pasted = { text: "", time: -Infinity };

/** @param {string} text @param {string} title @param {string} closeLabel */
export async function copy(text, title, closeLabel) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = document.createElement("input");
    field.readOnly = true;
    field.value = text;
    showDialog(title, [field], closeLabel);
    field.select();
  }
}

/** @param {string} title @returns {string} */
export function paste(title) {
  return performance.now() - pasted.time < PASTE_MS ? pasted.text : (prompt(title) ?? "");
}

/** @param {KeyboardEvent} event @returns {boolean} */
function isForBrowser(event) {
  const isChord = event.ctrlKey || event.metaKey;
  return document.querySelector("dialog[open]") !== null || (isChord && /^[lr]$/i.test(event.key));
}

// SDL listens on the window too, and cancels what the browser would do with each key.
export function watchKeys() {
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    addEventListener(type, (event) => {
      if (isForBrowser(event))
        event.stopImmediatePropagation();
      else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v")
        event.preventDefault = () => {}; // so that both the game and the browser act on it
    }, { capture: true });
  }
  addEventListener("paste", (event) => {
    pasted = { text: event.clipboardData?.getData("text") ?? "", time: performance.now() };
  });
}
