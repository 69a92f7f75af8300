// Inputs and buttons that name a tool turn what the user does into edits.

import { create, on } from "../dom.js";
import { toast } from "../toast.js";
import { post } from "./http.js";
import * as outbox from "./outbox.js";
import * as panel from "./panel.js";

const isList = (control) => control.dataset.was?.startsWith("[");

function valueOf(control) {
  if (control.matches("[data-links]")) return [...control.querySelectorAll(".link-row")].map(linkOf);
  if (control.matches("fieldset")) return [...control.querySelectorAll(":checked")].map((box) => box.value);
  if (control.matches("select")) return JSON.parse(control.value);
  if (control.type === "checkbox") return control.checked;
  if (control.type === "range") return control.valueAsNumber;
  return isList(control) ? control.value.split("\n").filter((line) => line.trim()) : control.value;
}

const linkOf = (row) => ({
  url: row.querySelector("[name=url]").value,
  label: row.querySelector("[name=label]").value,
  hidden: row.querySelector("[data-link=hide]").ariaPressed === "true",
});

function save(control, movedTo) {
  const value = valueOf(control);
  const { key, tool, was } = control.dataset;
  const [id, field] = key.split(".");
  const input = { ...(id && id !== "profile" && { id }), [field]: value };
  outbox.add({ name: tool, input, key, was: was ? { [field]: JSON.parse(was) } : {}, movedTo });
  if (was) control.dataset.was = JSON.stringify(value);
}

on("input", "[data-key]", (control, { detail }) => {
  const reading = control.parentElement.querySelector(":scope > .reading");
  if (reading) reading.textContent = control.value;
  save(control, detail?.movedTo);
});

on("click", "button[data-tool]", ({ dataset }) => {
  const then = "opensAdded" in dataset ? catchTyping() : undefined;
  outbox.add({ name: dataset.tool, input: JSON.parse(dataset.input), then });
  if (dataset.notice) toast(dataset.notice);
});

/** Holds whatever is typed until the new entry's form has come, then moves it there. */
function catchTyping() {
  const catcher = create("input", { className: "unseen catcher", ariaLabel: "New entry" });
  document.body.append(catcher);
  catcher.focus();
  return async ([id]) => {
    const box = id && (await panel.reveal(id));
    if (box) {
      box.value += catcher.value;
      if (catcher.value) save(box);
      if (document.activeElement === catcher) box.focus();
    }
    catcher.remove();
  };
}

on("keydown", "textarea[data-key]", (box, event) => {
  const holdsLines = isList(box) || box.dataset.key.endsWith(".summary");
  if (event.key !== "Enter" || event.isComposing || holdsLines) return;
  const isSplit = event.defaultPrevented; // By `bullets.js`.
  event.preventDefault();
  if (!isSplit) box.closest("#in-place")?.querySelector("[data-done]").click();
});

on("click", "[data-link]", (button) => {
  const control = button.closest("[data-links]");
  const row = button.closest(".link-row");
  if (row) button.focus();
  else button.before(control.querySelector("template").content.firstElementChild.cloneNode(true));
  if (!row) button.previousElementSibling.querySelector("input").focus();
  if (button.dataset.link === "remove") row.remove();
  if (button.dataset.link === "hide") button.ariaPressed = button.ariaPressed !== "true";
  save(control);
});

on("change", "#photo", async (input) => {
  const form = new FormData();
  form.append("photo", input.files[0]);
  input.value = "";
  const stored = await post("photos", form);
  if (stored) outbox.add({ name: "update_profile", input: { photo: stored.photo } });
});
