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
  if (input.type === "file") toast("Reading the file…");
});

// After Back, such a control would still hold the choice that led away from the page.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) document.querySelectorAll("[data-submits]").forEach((input) => input.form.reset());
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
  const source = byId(button.dataset.copies);
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  // Browsers offer the clipboard only to HTTPS and to localhost.
  if (!navigator.clipboard) return toast("It is selected: copy it with the keyboard.");
  await navigator.clipboard.writeText(source.value ?? source.textContent);
  toast("Copied.");
});
