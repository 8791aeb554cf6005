// A dialog that rises over the app and blocks it.

import { element } from "./element.js";
import { t } from "./words.js";

function button([name, onclick]) {
  const node = element("button", { onclick }, t(name));
  node.dataset.key = name;
  return node;
}

// `buttons` maps each label's message to its action; the first is the main one. A `fixed` dialog cannot be dismissed.
export function openDialog({ title, text = "", content = [], buttons = {}, fixed = false, onClose = () => {} }) {
  const note = element("p", { role: "status" }, text);
  const dialog = element("dialog", { ariaLabel: title }, element("h2", {}, title), ...content, note);
  const close = () => {
    dialog.remove();
    onClose();
  };
  const actions = Object.entries(fixed ? buttons : { ...buttons, "page-close": close });
  if (actions.length) dialog.append(element("div", {}, ...actions.map(button)));
  if (fixed) {
    dialog.role = "alertdialog";
    dialog.onclose = () => dialog.isConnected && dialog.showModal();
  } else {
    dialog.onclose = close;
    dialog.addEventListener("back", close);
    dialog.onclick = (event) => {
      const box = dialog.getBoundingClientRect();
      if (event.target === dialog && (event.y < box.top || event.x < box.left || event.x > box.right)) close();
    };
  }
  // Flutter listens on the window, and would take Tab and Enter for its own controls.
  for (const kind of ["keydown", "keyup"]) dialog.addEventListener(kind, (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  return { close, say: (words) => (note.textContent = words), before: (node) => note.before(node) };
}
