// Bullets behave as in any editor: Enter splits one, Backspace joins two, and a pasted list
// becomes several. The page chooses each new id, so that typing never waits for the server.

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
  const position = Number(list.dataset.above ?? 0) + [...list.children].indexOf(row) + 1;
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

function remove(box) {
  outbox.add({ name: "remove_bullet", input: { id: box.dataset.key.split(".")[0] } });
  box.closest("li").remove();
}

/** For an editor that closes: Enter may have been meant as "done". */
export function dropUnused(editor) {
  for (const box of editor.querySelectorAll(".bullets li + li textarea")) if (!box.value.trim()) remove(box);
}

function joinUpwards(box, event) {
  const above = box.closest("li").previousElementSibling;
  // Text that joined a hidden bullet would leave the page.
  if (box.value && (!above || above.matches(".is-hidden") || box.closest(".is-hidden"))) return;
  event.preventDefault();
  const previous = above?.querySelector("textarea");
  const next = previous ?? box.closest(".outline-form, #in-place").querySelector("[data-adds-bullet], [data-done]");
  const seam = previous?.value.length;
  if (previous) write(previous, previous.value + box.value);
  next.focus();
  previous?.setSelectionRange(seam, seam);
  remove(box);
}

on("click", "[data-adds-bullet]", (button) => add(button.closest(".outline-form").querySelector(".bullets"), null, ""));

on("keydown", BOX, (box, event) => {
  if (event.isComposing) return;
  if (event.key === "Enter" && box.value.trim()) {
    const rest = box.value.slice(box.selectionEnd).trimStart();
    write(box, box.value.slice(0, box.selectionStart));
    addAfter(box, rest).setSelectionRange(0, 0);
  } else if (event.key === "Backspace" && !box.selectionEnd && !event.repeat) {
    joinUpwards(box, event);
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
