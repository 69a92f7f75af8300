// Edits on their way to the server. Each is in localStorage from the keystroke until it is
// acknowledged, and is numbered, so that the server applies it once however often it is sent.

import { byId } from "../dom.js";
import { toast } from "../toast.js";
import { isOutage, setTrouble } from "./http.js";
import * as paper from "./paper.js";

const PREFIX = `edit ${location.pathname} `;
const PAUSE = 150; // Between saves while typing. The first keystroke goes at once.
const RETRY = 2000;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
export const events = new EventTarget();

const tab = randomId();
let lastNumber = 0;
let sentAt = 0;
let sending, timer;
let stalled = false;

const slot = (edit) => `${PREFIX}${edit.tab} ${edit.number}`;
const store = (edit) => localStorage.setItem(slot(edit), JSON.stringify(edit));

// What earlier pages left unsent comes first.
let edits = Object.keys(localStorage)
  .filter((key) => key.startsWith(PREFIX))
  .map((key) => ({ ...JSON.parse(localStorage.getItem(key)), sent: true }))
  .sort((a, b) => a.at - b.at || a.number - b.number);

/** The newest unsaved edit of a field, if there is one. */
export const pending = (key) => edits.findLast((edit) => edit.key === key);

export const isRestructuring = () => edits.some((edit) => !edit.key);

/** `key` names the field, for edits that a newer one makes needless. `movedTo` is the bullet that
 * has taken over the text which this edit removes. */
export function add({ name, input, key = null, was = {}, movedTo, then }) {
  const older = key && pending(key);
  const supersedes = older && (older.held || !older.sent);
  if (supersedes) drop(older);
  const edit = { tab, number: ++lastNumber, at: Date.now(), key, name, input, was: supersedes ? older.was : was, then };
  edit.movedTo = movedTo ?? (supersedes ? older.movedTo : undefined);
  if (older?.held?.conflict) edit.held = older.held;
  edits.push(edit);
  const wait = key ? sentAt + PAUSE - Date.now() : 0;
  // Not a timer of no length, before which the browser would paint a frame.
  if (wait <= 0) queueMicrotask(flush);
  else timer ??= setTimeout(flush, wait);
  showState();
  store(edit);
}

/** Sends everything now. Gives true if nothing is left unsaved. */
export async function flush() {
  clearTimeout(timer);
  timer = undefined;
  await (sending ??= sendAll().finally(() => (sending = undefined)));
  return edits.length === 0;
}

async function sendAll() {
  // One at a time, so that they arrive in order.
  for (let edit; (edit = edits.find((each) => !each.held)); showState()) {
    edit.sent = true;
    sentAt = Date.now();
    const { tab, number, name, input, was, movedTo } = edit;
    const { ok, status, data } = await paper.change("save", JSON.stringify({ tab, number, name, input, was, moved_to: movedTo }));
    if (stalled && ok) setTrouble("");
    if (isOutage(status)) setTrouble("offline");
    stalled = !ok && ![400, 409, 422].includes(status);
    if (stalled) {
      timer ??= setTimeout(flush, RETRY);
      return showState();
    }
    if (ok) drop(edit);
    else refuse(edit, { error: data.error ?? "It is too long.", conflict: status === 409, current: data.current });
    if (ok) edit.then?.(data.added);
    events.dispatchEvent(new Event("settled"));
  }
}

function refuse(edit, held) {
  const newest = edit.key && pending(edit.key);
  if (!Object.keys(edit.was).length) {
    toast(held.error, "error");
    edit.then?.([]);
    drop(edit);
  } else if (newest !== edit) {
    newest.was = edit.was;
    drop(edit);
    store(newest);
  } else {
    store(Object.assign(edit, { held }));
  }
}

function drop(edit) {
  edits = edits.filter((other) => other !== edit);
  localStorage.removeItem(slot(edit));
}

function showState() {
  const held = edits.filter((edit) => edit.held);
  const state = held.length || (stalled && edits.length) ? "unsaved" : edits.length ? "saving" : "saved";
  byId("save-state").dataset.state = state;
  byId("save-state").textContent = { unsaved: "Not saved", saving: "Saving…", saved: "Saved" }[state];
  byId("unsaved").replaceChildren(...held.map(question));
}

/** Typed text that the server refused is kept, and shown, until the user decides. */
function question(edit) {
  const box = byId("unsaved-edit").content.cloneNode(true);
  const parts = Object.fromEntries([...box.querySelectorAll("[data-part]")].map((part) => [part.dataset.part, part]));
  const [field] = Object.keys(edit.was);
  const words = (value) => [value].flat().map((item) => item?.url ?? item).join("\n");
  parts.error.textContent = edit.held.error;
  parts.mine.textContent = words(edit.input[field]);
  parts.theirs.textContent = words(edit.held.current);
  parts["theirs-row"].hidden = parts.keep.hidden = !edit.held.conflict;
  parts.keep.onclick = () => {
    drop(edit);
    add({ ...edit, was: { [field]: edit.held.current } });
  };
  parts.discard.onclick = () => {
    drop(edit);
    showState();
    events.dispatchEvent(new Event("settled"));
  };
  return box;
}

addEventListener("online", flush);
showState();
