import { byId, create } from "./dom.js";

export function toast(text, kind = "") {
  const element = create("p", { className: `toast ${kind}`, textContent: text });
  const dialog = document.querySelector("dialog[open]");
  // An open dialog covers everything outside itself.
  (dialog ?? document.body).append(byId("toasts"));
  byId("toasts").replaceChildren(element);
  expire(element);
}

export function expire(element) {
  setTimeout(() => element.remove(), 3000 + element.textContent.length * 50);
}
