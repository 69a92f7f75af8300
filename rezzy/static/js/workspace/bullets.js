// Bullets behave as in any editor: Enter splits one, Backspace removes an empty one, and a pasted
// list becomes several. The page chooses each new id, so that typing never waits for the server.

import { on } from "../dom.js";
import { parse } from "./morph.js";
import * as outbox from "./outbox.js";

const BOX = ".bullets textarea";
const MARK = /^\s*(?:[•◦▪●‣·*–—-]|\d{1,2}[.)])\s+/;

function add(list, previous, text) {
  const id = outbox.randomId().slice(-7);
  const row = parse(list.nextElementSibling.innerHTML.replaceAll("NEW", id)).firstElementChild;
  const box = Object.assign(row.querySelector("textarea"), { value: text });
  box.dataset.was = JSON.stringify(text);
  list.insertBefore(row, previous?.nextSibling ?? null);
  const position = [...list.children].indexOf(row) + 1;
  outbox.add({ name: "add_bullet", input: { entry_id: list.dataset.entry, new_id: id, text, position } });
  box.focus();
  return box;
}

const addAfter = (box, text) => add(box.closest("ul"), box.closest("li"), text);

function write(box, text) {
  if (box.value === text) return;
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

on("click", "[data-adds-bullet]", (button) => add(button.closest(".outline-form").querySelector(".bullets"), null, ""));

on("keydown", BOX, (box, event) => {
  if (event.isComposing) return;
  if (event.key === "Enter" && box.value.trim()) {
    const rest = box.value.slice(box.selectionEnd).trimStart();
    write(box, box.value.slice(0, box.selectionStart));
    addAfter(box, rest).setSelectionRange(0, 0);
  } else if (event.key === "Backspace" && !box.value && !event.repeat) {
    event.preventDefault();
    const row = box.closest("li");
    const next = row.previousElementSibling?.querySelector("textarea") ?? row.closest(".outline-form").querySelector("[data-adds-bullet]");
    outbox.add({ name: "remove_bullet", input: { id: box.dataset.key.split(".")[0] } });
    next.focus();
    next.setSelectionRange?.(next.value.length, next.value.length);
    row.remove();
  }
});

on("paste", BOX, (box, event) => {
  const lines = event.clipboardData.getData("text/plain").split(/\r?\n/).filter((line) => line.trim());
  const marked = lines.some((line) => MARK.test(line));
  if (lines.length < 2 && !(marked && !box.value)) return;
  event.preventDefault();
  // Text copied from a PDF has a line break wherever it wrapped.
  const items = [];
  for (const line of lines) {
    const continues = items.length && (marked ? !MARK.test(line) : /^\s*\p{Ll}/u.test(line));
    items.push(`${continues ? `${items.pop()} ` : ""}${line.replace(MARK, "").trim()}`);
  }
  items[0] = box.value.slice(0, box.selectionStart) + items[0];
  items[items.length - 1] += box.value.slice(box.selectionEnd);
  write(box, items.shift());
  items.reduce(addAfter, box);
});
