// The workspace. Requests change things; the socket reports the result, to every tab alike.

import { byId, on, set } from "./dom.js";
import { toast } from "./toast.js";
import "./workspace/actions.js";
import "./workspace/bullets.js";
import "./workspace/fields.js";
import "./workspace/growing.js";
import "./workspace/in-place.js";
import "./workspace/marks.js";
import "./workspace/reorder.js";
import * as cards from "./workspace/cards.js";
import * as chat from "./workspace/chat.js";
import * as outbox from "./workspace/outbox.js";
import * as paper from "./workspace/paper.js";
import * as panel from "./workspace/panel.js";
import { connect } from "./workspace/socket.js";

let last;

function show(state) {
  chat.show(state);
  cards.show(state);
  paper.markCommented(state.commented);
  if (last && (state.version !== last.version || state.panelVersion !== last.panelVersion)) panel.refresh();
  if (state.version !== last?.version) set("fit-result", { textContent: "" });
  document.title = `${state.title} · Rezzy`;
  document.body.classList.toggle("shared-for-review", state.shared);
  if (state.title !== last?.title) set("title", { value: state.title });
  set("undo", { disabled: !state.canUndo });
  set("redo", { disabled: !state.canRedo });
  set("judged-version", { value: state.storedVersion });
  last = state;
}

on("keydown", "#title", (input, { key }) => key === "Enter" && input.blur());

document.addEventListener("keydown", (event) => {
  const undoes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  // A text box has an undo of its own.
  if (!undoes || event.target.matches("textarea, input:not([type]), [type=text]")) return;
  event.preventDefault();
  byId(event.shiftKey ? "redo" : "undo")?.click();
});

on("click", "[data-download]", async (link, event) => {
  event.preventDefault();
  if (!(await outbox.flush())) return toast("Your last edit is not saved yet, so it would be missing.", "error");
  if (byId("download-note")?.hidden === false) toast(byId("download-note").textContent);
  location.assign(link.href);
});

show(JSON.parse(byId("first-state").textContent));
panel.start();
connect({ state: show, text: chat.stream, opened: () => (outbox.flush(), cards.repaint()) });
