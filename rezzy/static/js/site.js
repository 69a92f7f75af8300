// What every page shares: menus, dialogs and messages.

import { byId, on } from "./dom.js";
import { expire, toast } from "./toast.js";

document.querySelectorAll(".toast").forEach(expire);

// A double click acts once. Its second half would otherwise land on whatever the first revealed.
document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("button, a");
    if (event.detail < 2 || !control || control.matches("#undo, #redo, [aria-pressed], [aria-expanded]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

on("click", "[data-dialog]", (button) => byId(button.dataset.dialog).showModal());
on("click", "[data-close]", (button) => button.closest("dialog").close());
on("change", "[data-submits]", (input) => {
  input.form.requestSubmit();
  toast("Reading the file…");
});

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target) || target.closest(".menu-list :is(a, button)")) menu.open = false;
  }
});

on("keydown", ".menu[open]", (menu, { key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

on("click", "[data-copies]", async (button) => {
  await navigator.clipboard.writeText(button.dataset.copies);
  toast("Copied.");
});
