// Follows Claude's reading of an upload, and shows the result when it ends.

import { byId } from "./dom.js";

setInterval(async () => {
  const answer = await fetch("progress").catch(() => null);
  if (!answer) return;
  const { working, percent } = await answer.json().catch(() => ({}));
  if (working) byId("progress").value = percent;
  else location.reload();
}, 700);
