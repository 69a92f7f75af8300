// Click any text on the page, and edit it there.

import { byId, on } from "../dom.js";
import { dropUnused } from "./bullets.js";
import { report, request } from "./http.js";
import { parse } from "./morph.js";
import * as outbox from "./outbox.js";
import * as panel from "./panel.js";

const editor = byId("in-place");
const desk = byId("desk");
const NARROWEST = 320;
const spotsOf = (target) => [...desk.querySelectorAll(`.shown .spot[data-target="${target}"]`)];
let editing;

function close() {
  if (editor.contains(document.activeElement)) desk.focus({ preventScroll: true });
  dropUnused(editor);
  editor.hidden = true;
  editor.replaceChildren();
}

/** Under the text, so that the page can be seen to follow the typing. */
function place({ sideways = true } = {}) {
  if (editor.hidden) return;
  const spots = spotsOf(editing.target).filter((spot) => editing.sheet.contains(spot));
  if (!spots.length) return;
  const boxes = spots.map((spot) => spot.getBoundingClientRect());
  const frame = desk.getBoundingClientRect();
  const left = Math.min(...boxes.map((box) => box.left)) - frame.left - 10;
  const right = Math.max(...boxes.map((box) => box.right)) - frame.left + 10;
  const width = Math.min(Math.max(right - left, NARROWEST), desk.clientWidth - 16);
  editor.style.top = `${Math.max(...boxes.map((box) => box.bottom)) - frame.top + desk.scrollTop + 8}px`;
  if (!sideways) return;
  Object.assign(editor.style, {
    left: `${Math.max(8, Math.min(left, desk.clientWidth - width - 8))}px`,
    width: `${width}px`,
  });
}

on("click", ".spot", async (spot) => {
  const { target } = spot.dataset;
  const sheet = spot.closest(".sheet");
  await outbox.flush();
  const answer = await request(`field?target=${target}`);
  if (answer.status === 404) return report({ data: { error: "This is only a preview. Reword its card, or accept it first." } });
  if (!answer.ok) return report(answer);
  const form = parse(answer.data);
  if (!form.querySelector("textarea")) return panel.open(`panels/edit?open=${form.firstElementChild.dataset.opens}`);
  editor.replaceChildren(form);
  htmx.process(editor);
  panel.showPending(editor);
  editor.hidden = false;
  editing = { target, sheet };
  place();
  const box = editor.querySelector(`[data-key="${target}"]`) ?? editor.querySelector("textarea");
  editor.scrollIntoView({ block: "nearest" });
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
});

// The text may have gained or lost a line.
new MutationObserver(() => place({ sideways: false })).observe(byId("paper"), { attributeFilter: ["data-view"] });
on("focusin", "#in-place .bullets textarea", ({ dataset }) => (editing.target = dataset.key));
on("click", "#in-place :is([data-done], [data-show])", close);
on("keydown", "#in-place", (_, { key }) => key === "Escape" && close());
document.addEventListener("pointerdown", ({ target }) => editor.contains(target) || close());
on("pointerover", ".spot", ({ dataset }) => spotsOf(dataset.target).forEach((spot) => spot.classList.add("lit")));
on("pointerout", ".spot", () => desk.querySelectorAll(".lit").forEach((spot) => spot.classList.remove("lit")));
