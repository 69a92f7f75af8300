// Which of the chat, the page and the panel is in front, where there is no room for all three.

import { on } from "../dom.js";

const wide = matchMedia("(min-width: 1140px)");
export const phone = matchMedia("(max-width: 759px)");

export function setView(view = document.body.dataset.view, panel = document.body.dataset.panelName) {
  Object.assign(document.body.dataset, { view, panelName: panel });
  for (const tab of document.querySelectorAll(".tabs button")) {
    const showsPanel = tab.dataset.panel === panel && (view === "panel" || wide.matches);
    tab.ariaCurrent = showsPanel || tab.dataset.view === view;
  }
}

on("click", "button[data-view]", (tab) => setView(tab.dataset.view));
wide.addEventListener("change", () => setView());
