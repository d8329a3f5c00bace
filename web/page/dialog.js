// The page's own dialogs. Their words, which may be a level's, are only ever set as text.

/** @param {string} label @param {() => void} onClick @returns {HTMLButtonElement} */
export function button(label, onClick) {
  const element = document.createElement("button");
  element.textContent = label;
  element.onclick = onClick;
  return element;
}

/** @param {string} title @param {HTMLElement[]} parts @param {string} closeLabel @returns {HTMLDialogElement} */
export function showDialog(title, parts, closeLabel) {
  const dialog = document.createElement("dialog");
  const heading = document.createElement("h2");
  heading.textContent = title;
  dialog.append(heading, ...parts, button(closeLabel, () => dialog.close()));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
