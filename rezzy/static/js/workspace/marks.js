// Bold and links, in the fields that take them.

import { on } from "../dom.js";

let lastBox;

function mark(box, kind) {
  box.focus();
  let { selectionStart: start, selectionEnd: end } = box;
  // A double click selects the space after a word, and a mark cannot end on one.
  while (end > start && box.value[end - 1] === " ") end--;
  const text = box.value.slice(start, end);
  const replace = (from, to, written, first, last) => {
    box.setRangeText(written, from, to);
    box.setSelectionRange(from + first, from + last);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  if (kind === "link") {
    const opening = `[${text || "label"}](`;
    replace(start, end, `${opening}https://)`, opening.length, opening.length + 8);
  } else if (box.value.slice(0, start).endsWith("**") && box.value.startsWith("**", end)) {
    replace(start - 2, end + 2, text, 0, text.length);
  } else if (!text && box.value.startsWith("**", end) && box.value.slice(0, start).split("**").length % 2 === 0) {
    // Pressed again at the end of the bold words: step out, and take any space along.
    const spaces = box.value.slice(0, start).match(/ *$/)[0];
    replace(start - spaces.length, end + 2, `**${spaces}`, spaces.length + 2, spaces.length + 2);
  } else {
    replace(start, end, `**${text}**`, 2, text.length + 2);
  }
}

on("focusin", "[data-marks]", (box) => (lastBox = box));

on("click", "[data-mark]", (button) => {
  const form = button.closest(".outline-form, #in-place");
  mark(form.contains(lastBox) ? lastBox : form.querySelector("[data-marks]"), button.dataset.mark);
});

on("keydown", "[data-marks]", (box, event) => {
  const kind = (event.ctrlKey || event.metaKey) && { b: "bold", k: "link" }[event.key];
  if (!kind) return;
  event.preventDefault();
  mark(box, kind);
});
