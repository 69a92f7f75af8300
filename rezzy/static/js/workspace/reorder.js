// Moving sections, entries and bullets by their grips: by pointer, touch or arrow key.

import { on } from "../dom.js";
import * as outbox from "./outbox.js";

const placeOf = (row) => [...row.parentElement.children].indexOf(row) + 1;

/** The neighbour is what moves, so that the row keeps its focus and its pointer. */
function step(row, upward) {
  const neighbour = upward ? row.previousElementSibling : row.nextElementSibling;
  if (neighbour) row[upward ? "after" : "before"](neighbour);
  return neighbour;
}

function save(grip, row) {
  outbox.add({ name: "move_item", input: { id: grip.dataset.moves, position: placeOf(row) } });
}

on("keydown", "[data-moves]", (grip, event) => {
  if (!["ArrowUp", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  const row = grip.closest("li");
  if (step(row, event.key === "ArrowUp")) save(grip, row);
  grip.scrollIntoView({ block: "nearest" });
});

on("pointerdown", "[data-moves]", (grip, { pointerId }) => {
  const row = grip.closest("li");
  const from = placeOf(row);
  const middle = (element) => element.getBoundingClientRect().top + element.offsetHeight / 2;
  grip.setPointerCapture(pointerId);
  row.classList.add("dragging");
  grip.onpointermove = ({ clientY }) => {
    while (row.previousElementSibling && clientY < middle(row.previousElementSibling)) step(row, true);
    // Downward, the grip is at the row's top, so the row's own height does not count.
    while (row.nextElementSibling && clientY > middle(row.nextElementSibling) - row.offsetHeight + grip.offsetHeight) step(row, false);
    grip.scrollIntoView({ block: "nearest" });
  };
  grip.onlostpointercapture = () => {
    grip.onpointermove = null;
    row.classList.remove("dragging");
    if (placeOf(row) !== from) save(grip, row);
  };
});
