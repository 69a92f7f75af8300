// Bullets behave as in any editor: Enter splits one, Backspace joins two, and a pasted list
// becomes several. The page chooses each new id, so that typing never waits for the server.

import { on } from "../dom.js";
import { parse } from "./morph.js";
import * as outbox from "./outbox.js";

const BOX = ".bullets textarea";
const MARK = /^\s*(?:[•◦▪●‣·*–—-]|\d{1,2}[.)])\s+/;
let lastSplit; // Backspace undoes it exactly, even in the middle of a word.

const idOf = (box) => box.dataset.key.split(".")[0];

function add(list, next, text) {
  const id = outbox.randomId().slice(-7);
  const row = parse(list.nextElementSibling.innerHTML.replaceAll("NEW", id)).firstElementChild;
  const box = Object.assign(row.querySelector("textarea"), { value: text });
  box.dataset.was = JSON.stringify(text);
  row.dataset.added = "";
  list.insertBefore(row, next);
  const position = Number(list.dataset.above ?? 0) + [...list.children].indexOf(row) + 1;
  outbox.add({ name: "add_bullet", input: { entry_id: list.dataset.entry, new_id: id, text, position } });
  box.focus();
  return box;
}

const addAfter = (box, text) => add(box.closest("ul"), box.closest("li").nextSibling, text);

function write(box, text, movedTo) {
  if (box.value === text) return;
  box.value = text;
  box.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: { movedTo } }));
}

function remove(box, movedTo) {
  outbox.add({ name: "remove_bullet", input: { id: idOf(box) }, movedTo });
  box.closest("li").remove();
}

/** For an editor that closes: Enter may have been meant as "done". */
export function dropUnused(editor) {
  for (const box of editor.querySelectorAll("[data-added] textarea")) if (!box.value.trim()) remove(box);
}

/** What stands before and after the selection. Bold that runs across it stays bold on both sides. */
function halves({ value, selectionStart, selectionEnd }) {
  const [first, second] = [value.slice(0, selectionStart), value.slice(selectionEnd).trimStart()];
  if (first.split("**").length % 2 || !second.includes("**")) return [first, second];
  return [`${first.trimEnd()}**`.replace(/\*{4}$/, ""), `**${second}`.replace(/^\*{4}\s*/, "")];
}

function split(box) {
  const [whole, caret, [first, second]] = [box.value, box.selectionStart, halves(box)];
  if (!box.selectionEnd) {
    const row = box.closest("li");
    add(row.parentElement, row, "");
    return box.focus();
  }
  const added = addAfter(box, second);
  added.setSelectionRange(0, 0);
  write(box, first, second ? idOf(added) : undefined);
  lastSplit = { halves: `${first.trim()}\n${second}`, whole, caret };
}

function join(box, event) {
  const above = box.closest("li").previousElementSibling;
  // Text that joined a hidden bullet would leave the page.
  if (box.value && (!above || above.matches(".is-hidden") || box.closest(".is-hidden"))) return;
  event.preventDefault();
  const previous = above?.querySelector("textarea");
  (previous ?? box.closest(".outline-form, #in-place").querySelector("[data-adds-bullet], [data-done]")).focus();
  if (!previous) return remove(box);
  const first = previous.value.trim();
  const undoes = lastSplit?.halves === `${first}\n${box.value}`;
  const whole = undoes ? lastSplit.whole : [first, box.value].filter(Boolean).join(" ");
  const caret = undoes ? lastSplit.caret : whole.length - box.value.length;
  write(previous, whole);
  previous.setSelectionRange(caret, caret);
  remove(box, box.value ? idOf(previous) : undefined);
}

on("click", "[data-adds-bullet]", (button) => add(button.closest(".outline-form").querySelector(".bullets"), null, ""));

on("keydown", BOX, (box, event) => {
  if (event.isComposing) return;
  if (event.key === "Enter" && box.value.trim()) {
    event.preventDefault();
    split(box);
  } else if (event.key === "Backspace" && !box.selectionEnd && !event.repeat) {
    join(box, event);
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
  const rest = box.value.slice(box.selectionEnd);
  items[0] = box.value.slice(0, box.selectionStart) + items[0];
  items[items.length - 1] += rest;
  const last = items.slice(1).reduce(addAfter, box);
  write(box, items[0], rest && last !== box ? idOf(last) : undefined);
});
