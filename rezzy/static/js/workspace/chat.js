// The conversation and the box to write in.

import { byId, count, on, set } from "../dom.js";
import { toast } from "../toast.js";
import { post } from "./http.js";
import { morph, parse } from "./morph.js";
import * as outbox from "./outbox.js";
import { askForEarlier } from "./socket.js";
import { setView } from "./views.js";

const DRAFT = `draft ${location.pathname}`;
const [log, scroller, box] = ["log", "log-scroll", "message"].map(byId);
let activeTurn, streamed, attempt, lastEnded;
let sending = false;

/** Follows the newest message, unless the reader has scrolled away from it. */
function following(change) {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
  change();
  if (atEnd) scroller.scrollTop = scroller.scrollHeight;
}

export function show(state) {
  activeTurn = state.activeTurn;
  // An item without HTML has not changed since the last state.
  const unchanged = new Set(state.items.filter((item) => !item.html).map((item) => `item-${item.id}`));
  const html = state.items.map((item) => item.html ?? `<div id="item-${item.id}"></div>`).join("");
  following(() => {
    morph(log, parse(html), (element) => unchanged.has(element.id));
    showStreamed();
    set("all-cards", { hidden: state.cards.length < 2 });
    set("openers", { hidden: state.items.length > 0 });
    set("earlier", { hidden: !state.moreTurns });
    set("paying", { hidden: !state.paying, textContent: state.paying });
  });
  set("send", { hidden: Boolean(activeTurn) });
  set("stop", { hidden: !activeTurn });
  set("target", { hidden: !state.target });
  set("target-name", { textContent: state.target });
  // A turn may end before the page has seen it run.
  const ended = activeTurn ? null : ([...log.querySelectorAll(".item[data-status]")].at(-1) ?? null);
  if (ended && lastEnded !== undefined && lastEnded !== ended) announce(ended);
  lastEnded = ended;
}

export function stream(event) {
  streamed = event;
  following(showStreamed);
}

// The stored text trails the stream by a moment, so the longer of the two is the newer.
function showStreamed() {
  const said = activeTurn && streamed?.turn === activeTurn && byId(`item-${activeTurn}`)?.querySelector(".said");
  if (said && streamed.text.length > said.textContent.length) said.textContent = streamed.text;
  // A worker's claim is not announced, but its words show that it has begun.
  if (!said || said.parentElement.dataset.status !== "queued") return;
  said.parentElement.dataset.status = "running";
  said.parentElement.querySelector(".working").lastChild.textContent = "Working";
}

function announce(item) {
  const texts = [...item.querySelectorAll(".said, .alert span")].map((part) => part.textContent);
  byId("announcer").textContent = `${texts.join(" ")} ${count(item.querySelectorAll(".card").length, "card")}.`;
}

async function send(message, more = {}) {
  if (sending || !message.trim()) return false;
  // The same text again, after a lost answer, is the same message.
  if (attempt?.message !== message) attempt = { message, nonce: outbox.randomId() };
  sending = true;
  const saved = await outbox.flush();
  if (!saved) toast("Your last edit is not saved yet, so the message was not sent.", "error");
  const sent = saved && (await post(box.form.action, { ...attempt, ...more }));
  sending = false;
  if (!sent) return false;
  attempt = undefined;
  setView("chat");
  scroller.scrollTop = scroller.scrollHeight;
  return true;
}

on("submit", "#composer", async (_, event) => {
  event.preventDefault();
  const message = box.value;
  if (!(await send(message))) return;
  if (box.value.startsWith(message)) box.value = box.value.slice(message.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

on("keydown", "#message", (_, event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  box.form.requestSubmit();
});

function keepDraft() {
  if (box.value) localStorage.setItem(DRAFT, box.value);
  else localStorage.removeItem(DRAFT);
}

box.value = localStorage.getItem(DRAFT) ?? "";
on("input", "#message", keepDraft);
on("click", "[data-says]", (button) => send(button.dataset.says || button.textContent, { prepared: true }));
on("click", "#stop", () => (box.focus(), post(`turns/${activeTurn}/stop`)));
on("click", "#earlier", askForEarlier);
