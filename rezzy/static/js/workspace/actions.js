// Plain buttons and forms post through htmx. This is what they all share.

import { csrfToken, report, setTrouble } from "./http.js";
import * as outbox from "./outbox.js";
import * as panel from "./panel.js";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken();
});

// Whatever was typed before the click is stored before the click takes effect.
document.addEventListener("htmx:confirm", (event) => {
  event.preventDefault();
  outbox.flush().then(() => event.detail.issueRequest(true));
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  // Noted now: the element may be gone by the time of the answer.
  const dialog = elt.closest("dialog");
  const inPanel = elt.closest("#panel");
  xhr.addEventListener("loadend", () => {
    const ok = xhr.status === 200;
    const isJson = xhr.getResponseHeader("Content-Type")?.includes("json");
    report({ ok, status: xhr.status, data: isJson ? JSON.parse(xhr.responseText) : {} });
    if (xhr.status === 401) setTrouble("signed-out");
    if (!ok) return;
    if (elt.matches("[data-resets]")) elt.reset();
    if (elt.matches("#in-place .comment")) elt.parentElement.querySelector("[data-done]").click();
    if (elt.matches(".reword")) elt.reset();
    if (elt.dataset.then) panel.open(elt.dataset.then);
    else if (elt.matches("[data-closes]")) dialog.close();
    else if (dialog?.open) panel.loadDialog(dialog);
    else if (inPanel) panel.refresh();
  });
});
