// The typeset pages. A view is a list of pages; a page that two views share is fetched and
// painted once, and a view that was prepared beforehand is shown without asking the server.

import { byId, count, create, on } from "../dom.js";
import { request, retryAfterOutage } from "./http.js";
import { draw } from "./layers.js";
import { phone, setView } from "./views.js";

const FEW_PAGES = 8;
const PATIENCE = 300; // How long other requests give way to a change,
const SETTLING = 40; // and then to its painting.
const paper = byId("paper");
const ready = new Map(); // A view's key to its pages, its length and its missing characters.
const layers = new Map(); // By the hash of the page that each shows.
let wanted, shown, changing;
let upcoming = [];
let commented = [];
let busy = false;
let changedAt = -Infinity;

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const keyOf = ({ version, stamps = 0, url }) => `${version} ${stamps} ${url}`;
export const has = (view) => ready.has(keyOf(view));

/** A view is `{version, stamps, url}`. `likely` lists the views that may be asked for next. */
export function show(view, likely = []) {
  [wanted, upcoming] = [view, likely];
  if (has(view)) paint(view);
  work();
}

/** Posts a change, and shows the pages that come with its answer. `next` is the view to ask for. */
export async function change(url, body, next = wanted) {
  const [address, cards = ""] = next.url.split("?");
  // Being saved must not wait for a long document to be typeset.
  if (address !== "pages" || paper.querySelectorAll(".shown").length > FEW_PAGES) return request(url, { body });
  const [known, before] = [knownPages(), wanted];
  const answering = request(`${url}?pages&${cards}`, { body, headers: naming(known) }).then((answer) => {
    if (!answer.data.view) return answer;
    const view = { ...next, version: answer.data.view.version };
    changedAt = performance.now();
    keep(view, answer.data.view, known);
    if (wanted.url === before.url && wanted.version < view.version) [wanted, upcoming] = [view, []];
    if (has(wanted)) paint(wanted);
    return answer;
  });
  changing = Promise.race([answering, pause(PATIENCE)]).finally(() => {
    changing = undefined;
    work();
  });
  return answering;
}

/** For work that can wait, so that it competes with no repainting, here or on the server. */
export async function lull() {
  await changing;
  const left = changedAt + SETTLING - performance.now();
  if (left > 0) await pause(left);
}

/** One request at a time, so that quick typing skips pages instead of queueing them. */
async function work() {
  if (busy) return;
  busy = true;
  let view;
  while (!changing && (view = [wanted, ...upcoming].find((each) => !has(each)))) {
    const [wasWanted, askedAt] = [view === wanted, performance.now()];
    if (!(await load(view))) break;
    if (has(wanted)) paint(wanted);
    else if (wasWanted && changedAt < askedAt) paint(view);
    forget();
    if (has(view)) ready.get(keyOf(view)).pages.forEach(prepare);
  }
  busy = false;
}

async function load(view) {
  const known = knownPages();
  const { ok, status, data } = await request(view.url, { headers: naming(known) });
  if (ok) keep(view, data, known);
  else if (status >= 422 && keyOf(view) === keyOf(wanted)) showProblem(data.error ?? "The page could not be drawn. Your text is saved.");
  retryAfterOutage(status, work);
  return ok;
}

const knownPages = () => new Map([...ready.values()].flatMap(({ pages }) => pages.map((page) => [page.hash, page])));
const naming = (known) => ({ "Known-Pages": [...known.keys()].slice(-300).join() });

function keep(view, { pages, length, missing }, known) {
  ready.set(keyOf(view), { pages: pages.map((page) => known.get(page.hash) ?? page), length, missing });
}

/** Drops the views that nobody will ask for, and their layers, but for those still showing. */
function forget() {
  const keys = new Set([shown, wanted, ...upcoming].filter(Boolean).map(keyOf));
  for (const key of ready.keys()) if (!keys.has(key)) ready.delete(key);
  const known = knownPages();
  for (const [hash, layer] of layers) {
    if (known.has(hash)) continue;
    layers.delete(hash);
    if (!layer.matches(".shown")) layer.remove();
  }
}

/** A new page takes over the layer of the one that it replaces, unless a view still needs that. */
function prepare(page, index) {
  if (layers.has(page.hash)) return layers.get(page.hash);
  const layer = spareLayers(sheet(index))[0] ?? sheet(index).appendChild(create("div", { className: "layer", ariaHidden: "true" }));
  draw(layer, page);
  layers.set(page.hash, layer);
  return layer;
}

function spareLayers(within) {
  const inUse = new Set(layers.values());
  return [...within.querySelectorAll(".layer")].filter((layer) => !inUse.has(layer));
}

function sheet(index) {
  while (paper.children.length <= index) paper.append(create("div", { className: "sheet", hidden: true }));
  return paper.children[index];
}

function paint(view) {
  if (shown && keyOf(shown) === keyOf(view)) return;
  const { pages, length, missing } = ready.get(keyOf(view));
  const markedBefore = new Set([...paper.querySelectorAll(".shown .changed")].map((spot) => spot.dataset.target));
  shown = view;
  forget();
  const visible = pages.map(prepare);
  spareLayers(paper).forEach((layer) => layer.remove());
  for (const layer of paper.querySelectorAll(".shown")) Object.assign(layer, { className: "layer", ariaHidden: "true" });
  visible.forEach((layer, index) => {
    if (layer.parentElement !== sheet(index)) sheet(index).append(layer);
    Object.assign(layer, { className: "layer shown", ariaHidden: "false" });
    layer.firstChild.ariaLabel = `Page ${index + 1} of ${pages.length}. Its text is in the Edit panel.`;
    sheet(index).style.aspectRatio = `${pages[index].width} / ${pages[index].height}`;
  });
  [...paper.children].forEach((each, index) => Object.assign(each, { className: "sheet", hidden: index >= pages.length }));
  byId("page-count").textContent = count(length, "page") + (length < pages.length ? " without the removed text" : "");
  showProblem(missing.length ? `No installed font has ${missing.join(" ")}, so ${missing.length > 1 ? "they" : "it"} cannot be printed.` : "");
  markCommented(commented);
  paper.dataset.view = keyOf(view);
  const newest = [...paper.querySelectorAll(".shown .changed")].find((spot) => !markedBefore.has(spot.dataset.target));
  newest?.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

function showProblem(text) {
  Object.assign(byId("page-problem"), { textContent: text, hidden: !text });
}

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
