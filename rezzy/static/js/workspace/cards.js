// Cards, and what the paper shows because of them.

import { byId, count, on, set } from "../dom.js";
import { post, report } from "./http.js";
import * as outbox from "./outbox.js";
import * as paper from "./paper.js";
import { phone, setView } from "./views.js";

const MOST_PREPARED = 6;
let state, instead, guess, idle;
let expected = []; // The view after accepting, once the pointer or the focus has reached a button.
let posting = Promise.resolve();
let unanswered = 0;

const usable = () => state.cards.filter((card) => !card.stale).map((card) => card.id);
// A click shows at once; the server's word replaces the guess when it comes.
const previewing = () => usable().filter((id) => (guess ? guess.includes(id) : state.cards.find((card) => card.id === id).previewing));
const toggled = (id) => usable().filter((other) => previewing().includes(other) !== (other === id));
const asFields = (ids) => ids.map((id) => ["card", id]);

function viewOf(ids) {
  const url = `pages?${new URLSearchParams(asFields(ids))}`;
  const stamps = ids.length ? state.cards.reduce((sum, card) => sum + card.stamp, 0) : 0;
  return { url, stamps, version: state.version };
}

export function show(newState) {
  if (newState.version !== state?.version) expected = [];
  state = newState;
  if (!unanswered) guess = undefined;
  document.querySelectorAll(".reword[hidden]").forEach(resumeRewording);
  repaint();
}

/** A panel can ask for other pages in place of the resume: an old version, or a comparison. */
export function showInstead(asked) {
  if (asked?.pages === instead?.pages && asked?.name === instead?.name) return;
  instead = asked;
  repaint();
}

const currentView = () => (instead ? { url: instead.pages, version: state.version } : viewOf(previewing()));
const likelyViews = () => [...expected, ...[[], usable(), ...usable().slice(-MOST_PREPARED).map(toggled)].map(viewOf)];

export function repaint() {
  const ids = previewing();
  const view = currentView();
  const likely = likelyViews();
  // Preparing waits for a lull, so that it never competes with typing or with a stream.
  paper.show(view, likely.filter(paper.has));
  clearTimeout(idle);
  if (!state.activeTurn) idle = setTimeout(paper.show, 250, view, likely);

  for (const button of document.querySelectorAll("[data-cards=toggle]")) {
    const card = button.closest(".card");
    button.ariaPressed = ids.includes(card.dataset.card);
    card.dataset.state = ids.includes(card.dataset.card) ? "previewing" : "pending";
  }
  byId("paper").classList.toggle("read-only", Boolean(instead));
  byId("revision-bar").hidden = !instead;
  byId("revision-name").textContent = instead?.name;
  byId("preview-bar").hidden = instead || !ids.length;
  byId("preview-count").textContent = `Previewing ${count(ids.length, "change")}`;
  const held = state.cards.some((card) => card.held && ids.includes(card.id));
  set("accept-previewed", { disabled: held, textContent: held ? "Confirm the claims first" : "Accept" });
  const unlike = instead ? "A download is of the current version, without marks." : "Previewed changes are left out of downloads until you accept them.";
  set("download-note", { hidden: !instead && !ids.length, textContent: unlike });
  set("all-count", { textContent: `${state.cards.length} cards` });
  Object.assign(byId("waiting"), { textContent: state.cards.length, hidden: !state.cards.length });
}

/** In order, so that quick clicks end as they were meant. */
const inTurn = (send) => (posting = posting.then(send));

function setPreview(action, ids, outcome) {
  guess = outcome;
  instead = undefined;
  unanswered++;
  if (phone.matches) setView(outcome.length ? "page" : "chat");
  repaint();
  inTurn(async () => {
    const answer = await post(`cards/${action}`, asFields(ids));
    if (--unanswered) return;
    guess = answer?.previewing;
    repaint();
  });
}

function decide(action, ids) {
  const seen = state.cards.map((card) => ["stamp", `${card.id} ${card.stamp}`]);
  inTurn(async () => {
    await outbox.flush();
    const fields = new URLSearchParams([...asFields(ids), ...seen]);
    if (action !== "accept" || instead) return post(`cards/${action}`, fields);
    report(await paper.change("cards/accept", fields, viewOf(previewing().filter((id) => !ids.includes(id)))));
  });
}

const everyCard = () => state.cards.map((card) => card.id);
const ACCEPTS = { accept: (id) => [id], "accept-previewed": previewing, "accept-all": everyCard };
const ACTIONS = {
  toggle: (id) => setPreview(previewing().includes(id) ? "unpreview" : "preview", [id], toggled(id)),
  confirm: (id) => decide("confirm", [id]),
  reopen: (id) => decide("reopen", [id]),
  reject: (id) => decide("reject", [id]),
  reword(id, card) {
    card.querySelector(".reword").hidden = false;
    const box = card.querySelector("textarea");
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
  },
  unpreview: () => setPreview("unpreview", previewing(), []),
  "preview-all": () => setPreview("preview", usable(), usable()),
  "reject-all": () => decide("reject", everyCard()),
};

on("click", "[data-cards]", (button) => {
  const card = button.closest(".card");
  // These buttons are about to go, and the keyboard must not lose its place with them.
  if (["accept", "confirm", "reject"].includes(button.dataset.cards)) card.focus({ preventScroll: true });
  const [action, id] = [button.dataset.cards, card?.dataset.card];
  if (action in ACCEPTS) decide("accept", ACCEPTS[action](id));
  else ACTIONS[action](id, card);
});

for (const type of ["pointerover", "focusin"]) {
  on(type, "[data-cards^=accept]", (button) => {
    const view = viewOf(ACCEPTS[button.dataset.cards](button.closest(".card")?.dataset.card));
    expected = [{ ...view, url: `${view.url}&accepted` }];
    paper.show(currentView(), likelyViews());
  });
}

// A form's id changes once its wording is saved, so a draft is only ever an unsaved one.
function resumeRewording(form) {
  const draft = JSON.parse(sessionStorage.getItem(form.id));
  if (!draft) return;
  for (const [name, text] of draft) form.elements[name].value = text;
  form.hidden = false;
}

on("input", ".reword", (form) => sessionStorage.setItem(form.id, JSON.stringify([...new FormData(form)])));

on("reset", ".reword", (form) => {
  sessionStorage.removeItem(form.id);
  form.hidden = true;
  form.closest(".card")?.focus();
});
