// The typeset pages. A view is a list of pages; a page that two views share is fetched and
// painted once, and a view that was prepared beforehand is shown without asking the server.

import { byId, count, create, on } from "../dom.js";
import { request, retryAfterOutage } from "./http.js";
import { phone, setView } from "./views.js";

const paper = byId("paper");
const ready = new Map(); // A view's key to its pages and its missing characters.
let wanted, shown;
let upcoming = [];
let commented = [];
let busy = false;

/** A view is `{key, url}`. `likely` lists the views that may be asked for next. */
export function show(view, likely = []) {
  [wanted, upcoming] = [view, likely];
  if (ready.has(view.key)) paint(view);
  work();
}

/** One request at a time, so that quick typing skips pages instead of queueing them. */
async function work() {
  if (busy) return;
  busy = true;
  let view;
  while ((view = [wanted, ...upcoming].find(({ key }) => !ready.has(key)))) {
    const wasWanted = view === wanted;
    if (!(await load(view))) break;
    if (wasWanted || view.key === wanted.key) paint(ready.has(wanted.key) ? wanted : view);
    forget();
  }
  busy = false;
}

async function load({ key, url }) {
  const known = new Map([...ready.values()].flatMap(({ pages }) => pages.map((page) => [page.hash, page])));
  const headers = { "Known-Pages": [...known.keys()].slice(-300).join() };
  const { ok, status, data } = await request(url, { headers });
  if (!ok) {
    if (status >= 422 && key === wanted.key) showProblem(data.error ?? "The page could not be drawn. Your text is saved.");
    retryAfterOutage(status, work);
    return false;
  }
  const pages = await Promise.all(data.pages.map((page) => known.get(page.hash) ?? build(page)));
  pages.forEach((page, index) => page.layer.isConnected || sheet(index).append(page.layer));
  ready.set(key, { pages, missing: data.missing });
  return true;
}

async function build({ hash, svg, width, height, spots }) {
  const layer = create("div", { className: "layer", ariaHidden: "true" });
  const image = create("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), draggable: false });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  layer.append(image);
  for (const [target, x, y, across, down, changed] of spots) {
    const spot = create("div", { className: changed ? "spot changed" : "spot" });
    const [left, top, wide, high] = [x / width, y / height, across / width, down / height].map((part) => `${part * 100}%`);
    Object.assign(spot.style, { left, top, width: wide, height: high });
    spot.dataset.target = target;
    layer.append(spot);
  }
  return { hash, layer, image, shape: `${width} / ${height}` };
}

function sheet(index) {
  while (paper.children.length <= index) paper.append(create("div", { className: "sheet", hidden: true }));
  return paper.children[index];
}

function paint(view) {
  if (shown?.key === view.key) return;
  const { pages, missing } = ready.get(view.key);
  const markedBefore = new Set([...paper.querySelectorAll(".shown .changed")].map((spot) => spot.dataset.target));
  for (const layer of paper.querySelectorAll(".shown")) Object.assign(layer, { className: "layer", ariaHidden: "true" });
  pages.forEach(({ layer, image, shape }, index) => {
    if (layer.parentElement !== sheet(index)) sheet(index).append(layer);
    Object.assign(layer, { className: "layer shown", ariaHidden: "false" });
    image.alt = `Page ${index + 1} of ${pages.length}. Its text is in the Edit panel.`;
    sheet(index).style.aspectRatio = shape;
  });
  [...paper.children].forEach((each, index) => Object.assign(each, { className: "sheet", hidden: index >= pages.length }));
  byId("page-count").textContent = count(pages.length, "page");
  showProblem(missing.length ? `No installed font has ${missing.join(" ")}, so ${missing.length > 1 ? "they" : "it"} cannot be printed.` : "");
  shown = view;
  markCommented(commented);
  paper.dataset.view = view.key;
  const change = [...paper.querySelectorAll(".shown .changed")].find((spot) => !markedBefore.has(spot.dataset.target));
  change?.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

function showProblem(text) {
  Object.assign(byId("page-problem"), { textContent: text, hidden: !text });
}

function forget() {
  const keys = new Set([shown, wanted, ...upcoming].map((view) => view?.key));
  for (const key of ready.keys()) if (!keys.has(key)) ready.delete(key);
  const layers = new Set([...ready.values()].flatMap(({ pages }) => pages.map(({ layer }) => layer)));
  for (const layer of paper.querySelectorAll(".layer")) if (!layers.has(layer)) layer.remove();
}

export const has = ({ key }) => ready.has(key);

export function markCommented(targets) {
  if (!targets.length && !commented.length) return;
  commented = targets;
  for (const spot of paper.querySelectorAll(".spot")) spot.classList.toggle("commented", targets.includes(spot.dataset.target));
}

// A finding, a matched term or a comment points at its place on the page.
on("click", "[data-locates]", ({ dataset }) => {
  const spots = [...paper.querySelectorAll(".shown .spot")].filter((spot) => spot.dataset.target === dataset.locates);
  if (phone.matches && spots.length) setView("page");
  spots[0]?.scrollIntoView({ block: "center", behavior: "smooth" });
  const glow = { background: "#3446c833", boxShadow: "0 0 0 3px #3446c833" };
  for (const spot of spots) spot.animate([glow, glow, {}], 2200);
});
