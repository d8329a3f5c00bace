// The clipboard, which a page may read only as the player pastes, and the keys that the game must leave to the browser.
import { showDialog } from "./dialog.js";

/** @type {string | undefined} until the game takes it, or the player clicks */
let pasted;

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
  const text = pasted ?? prompt(title) ?? "";
  pasted = undefined;
  return text;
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
  addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text")));
  addEventListener("pointerdown", () => (pasted = undefined), { capture: true });
}
