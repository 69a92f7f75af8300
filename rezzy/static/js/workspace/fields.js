// Inputs and buttons that name a tool turn what the user does into edits.

import { on } from "../dom.js";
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

function save(control, value = valueOf(control)) {
  const { key, tool, was } = control.dataset;
  const [id, field] = key.split(".");
  const input = { ...(id && id !== "profile" && { id }), [field]: value };
  outbox.add({ name: tool, input, key, was: was ? { [field]: JSON.parse(was) } : {} });
  if (was) control.dataset.was = JSON.stringify(value);
}

on("input", "[data-key]", (control) => {
  const reading = control.parentElement.querySelector(":scope > .reading");
  if (reading) reading.textContent = control.value;
  save(control);
});

function run(name, input, opens) {
  const then = ([added]) => added && panel.focusAdded(added, opens);
  outbox.add({ name, input, then });
}

on("click", "button[data-tool]", ({ dataset }) => {
  run(dataset.tool, JSON.parse(dataset.input), "opensAdded" in dataset);
  if (dataset.notice) toast(dataset.notice);
});

on("keydown", "textarea[data-key]", (box, event) => {
  const holdsLines = isList(box) || box.dataset.key.endsWith(".summary");
  if (event.key !== "Enter" || event.isComposing || holdsLines) return;
  event.preventDefault();
  const bullet = box.closest(".outline-bullet");
  if (bullet && box.value.trim()) {
    const position = [...bullet.parentElement.children].indexOf(bullet) + 2;
    run("add_bullet", { entry_id: bullet.dataset.entry, text: "", position });
  }
  box.closest("#in-place")?.querySelector("[data-done]").click();
});

on("click", "[data-link]", (button) => {
  const control = button.closest("[data-links]");
  const row = button.closest(".link-row");
  button.focus();
  if (button.dataset.link === "remove") row.remove();
  if (button.dataset.link === "hide") button.ariaPressed = button.ariaPressed !== "true";
  save(control, [...valueOf(control), ...(row ? [] : [{ url: "", label: "", hidden: false }])]);
});

on("change", "#photo", async (input) => {
  const form = new FormData();
  form.append("photo", input.files[0]);
  input.value = "";
  const stored = await post("photos", form);
  if (stored) run("update_profile", { photo: stored.photo });
});
