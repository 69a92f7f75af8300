// Boxes grow with their text, in browsers that lack the `field-sizing` that the styles ask for.

import { byId } from "../dom.js";

const BOXES = 'textarea[rows="1"], #message';
const fitted = new WeakMap(); // The width and the text at which each box was last measured.
let frame;

function fitHeight(box) {
  const seen = `${box.offsetWidth} ${box.value}`;
  if (!box.offsetWidth || fitted.get(box) === seen) return;
  fitted.set(box, seen);
  // The parent holds the room meanwhile, or whatever scrolls around it would jump.
  const room = box.parentElement;
  room.style.minHeight = `${room.offsetHeight}px`;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  room.style.minHeight = "";
}

function fitTitle() {
  const title = byId("title");
  if (!title) return;
  title.style.width = 0;
  // Browsers differ on whether the padding at the end is counted.
  title.style.width = `${title.scrollWidth + title.offsetWidth}px`;
}

function fitSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => document.querySelectorAll(BOXES).forEach(fitHeight));
}

if (!CSS.supports("field-sizing", "content")) {
  const observer = new MutationObserver(fitSoon);
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] };
  for (const id of ["log", "panel", "in-place"]) observer.observe(byId(id), changes);
  observer.observe(document.body, { attributeFilter: ["data-view"] });
  for (const type of ["input", "resize"]) addEventListener(type, fitSoon);
  byId("title")?.addEventListener("input", fitTitle);
  document.fonts.ready.then(fitTitle);
}
