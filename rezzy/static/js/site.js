// What every page shares: menus, dialogs and messages.

import { byId, on } from "./dom.js";
import { expire, toast } from "./toast.js";

document.querySelectorAll(".toast").forEach(expire);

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
