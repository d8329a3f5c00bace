// What the page has to tell the player. The game shows each once, in their language: see src/platform/host_web.c.
export const Notice = { STORAGE_DENIED: 0, STORAGE_FULL: 1, DOWNLOAD_FAILED: 2, FILE_REFUSED: 3 };

/** @type {number[]} */
const waiting = [];
/** @type {Set<number>} */
const told = new Set();

/** @param {number} notice */
export function tell(notice) {
  waiting.push(notice);
}

/** @param {number} notice */
export function tellOnce(notice) {
  if (!told.has(notice))
    tell(notice);
  told.add(notice);
}

/** @returns {number} a Notice, or -1 */
export function takeNotice() {
  return waiting.shift() ?? -1;
}
