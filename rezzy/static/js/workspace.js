// The workspace. Requests change things; the socket reports the result, to every tab alike.

import { byId, on } from "./dom.js";
import { toast } from "./toast.js";
import "./workspace/actions.js";
import "./workspace/fields.js";
import "./workspace/in-place.js";
import "./workspace/marks.js";
import "./workspace/reorder.js";
import * as cards from "./workspace/cards.js";
import * as chat from "./workspace/chat.js";
import * as outbox from "./workspace/outbox.js";
import * as panel from "./workspace/panel.js";
import { connect } from "./workspace/socket.js";

let last;

function show(state) {
  chat.show(state);
  cards.show(state);
  if (last && (state.version !== last.version || state.target !== last.target)) panel.refresh();
  if (state.title !== last?.title) byId("title").value = state.title;
  document.title = `${state.title} · Rezzy`;
  byId("undo").disabled = !state.canUndo;
  byId("redo").disabled = !state.canRedo;
  last = state;
}

on("keydown", "#title", (input, { key }) => key === "Enter" && input.blur());

document.addEventListener("keydown", (event) => {
  const undoes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  // A text box has an undo of its own.
  if (!undoes || event.target.matches("textarea, input:not([type]), [type=text]")) return;
  event.preventDefault();
  byId(event.shiftKey ? "redo" : "undo").click();
});

on("click", "[data-download]", async (link, event) => {
  event.preventDefault();
  if (!(await outbox.flush())) return toast("Your last edit is not saved yet, so it would be missing.", "error");
  if (!byId("download-note").hidden) toast("Downloaded without the changes that you are previewing.");
  location.assign(link.href);
});

show(JSON.parse(byId("first-state").textContent));
panel.start();
connect({ state: show, text: chat.stream, opened: () => (outbox.flush(), cards.repaint()) });
