// What covers the canvas while the game is not running: the progress bar, or a message.

/** @param {string} id @returns {HTMLElement} */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  part("stalled").hidden = true;
  /** @type {HTMLProgressElement} */ (part("progress")).value = share;
}

/** @param {string} message */
export function showFailure(message) {
  part("cover").hidden = part("retry").hidden = false;
  part("progress").hidden = true;
  part("message").textContent = message;
  part("retry").onclick = () => location.reload();
}

export function hideCover() {
  part("cover").hidden = true;
}
