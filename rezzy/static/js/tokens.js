import { byId, on } from "./dom.js";
import { toast } from "./toast.js";

// Reloading the answer to the form would otherwise make a second token.
history.replaceState(null, "", location.href);

on("click", "[data-copy]", async (button) => {
  const source = byId(button.dataset.copy);
  getSelection().selectAllChildren(source);
  // Browsers offer the clipboard only to HTTPS and to localhost.
  if (!navigator.clipboard) return toast("It is selected: copy it with the keyboard.");
  await navigator.clipboard.writeText(source.textContent);
  toast("Copied.");
});
