// The side panel and the dialogs: server-drawn, and redrawn around whatever is being typed.

import { byId, on } from "../dom.js";
import * as cards from "./cards.js";
import { report, request, retryAfterOutage } from "./http.js";
import { morph, parse } from "./morph.js";
import * as outbox from "./outbox.js";
import * as paper from "./paper.js";
import { setView } from "./views.js";

const container = byId("panel");
const nameOf = (url) => url.match(/panels\/(\w+)/)[1];
let source = sessionStorage.getItem(`panel ${location.pathname}`) ?? `panels/edit${container.dataset.opens}`;
let drawnFrom, loading;
let outdated = false;

export function start() {
  setView(undefined, nameOf(source));
  refresh();
}

export async function open(url) {
  source = url;
  sessionStorage.setItem(`panel ${location.pathname}`, nameOf(url) === "edit" ? url : `panels/${nameOf(url)}`);
  setView("panel", nameOf(url));
  await refresh();
  container.querySelector(".is-open")?.scrollIntoView({ block: "nearest" });
}

export function refresh() {
  outdated = true;
  return (loading ??= load().finally(() => (loading = undefined)));
}

async function load() {
  // HTML that was asked for before a later change would briefly undo that change on screen.
  while (outdated) {
    await paper.lull();
    outdated = false;
    const { ok, status, data } = await request(source);
    retryAfterOutage(status, refresh);
    // Rows that were just added, moved or removed here are ahead of the server's.
    const ahead = container.querySelector(".dragging") || (outbox.isRestructuring() && drawnFrom === source);
    if (ok && !outdated && !ahead) draw(data);
  }
}

function draw(html) {
  if (drawnFrom && nameOf(drawnFrom) !== nameOf(source)) {
    container.replaceChildren();
    container.scrollTop = 0;
  }
  drawnFrom = source;
  morph(container, parse(html), inUse);
  showPending(container);
  const asked = container.querySelector("[data-pages]")?.dataset;
  cards.showInstead(asked && { ...asked });
}

function inUse(element) {
  if (!element.dataset.key) return false;
  const active = document.activeElement;
  const typing = element.dataset.was && element.contains(active) && active.matches("input, textarea");
  return (typing && document.hasFocus()) || element.matches(":active") || outbox.pending(element.dataset.key);
}

/** Unsaved text, as after a reload without a connection, goes back into its box. */
export function showPending(root) {
  for (const box of root.querySelectorAll(":is(textarea, input)[data-was]")) {
    const edit = outbox.pending(box.dataset.key);
    if (!edit || box === document.activeElement) continue;
    const value = edit.input[box.dataset.key.split(".")[1]];
    box.value = [value].flat().join("\n");
    box.dataset.was = JSON.stringify(value);
  }
}

/** Opens an entry, and gives its first box. */
export async function reveal(id) {
  await open(`panels/edit?open=${id}`);
  return container.querySelector(`[data-key^="${id}."]`);
}

export async function loadDialog(dialog) {
  const answer = await request(dialog.dataset.source);
  if (answer.ok) morph(dialog.querySelector("[data-content]"), parse(answer.data));
  else report(answer);
}

outbox.events.addEventListener("settled", refresh);
// A focused box is left alone, so it may have fallen behind.
on("focusout", "#panel [data-was]", refresh);
on("click", "[data-panel]", (tab) => open(`panels/${tab.dataset.panel}`));
on("click", "[data-show]", (button) => open(button.dataset.show));
on("click", "[data-back]", () => open(`panels/${nameOf(source)}`));
on("click", "[data-loads]", ({ dataset }) => {
  byId(dataset.dialog).dataset.source = dataset.loads;
  loadDialog(byId(dataset.dialog));
});
