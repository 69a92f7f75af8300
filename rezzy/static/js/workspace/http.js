import { byId } from "../dom.js";
import { toast } from "../toast.js";

const TIMEOUT = 30_000;
const RETRY = 3000;
const retries = new Map();

/** Shows why the page is out of touch: "offline", "signed-out", "gone", or "" for no trouble. */
export function setTrouble(kind) {
  for (const note of byId("connection").children) note.hidden = note.dataset.when !== kind;
}

// Read each time, because signing in from another tab changes it.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** Never throws: a request that got no answer has the status 0. */
export async function request(url, { body, headers } = {}) {
  try {
    const response = await fetch(url, {
      method: body === undefined ? "GET" : "POST",
      body,
      headers: { "HX-Request": "true", "X-CSRFToken": csrfToken(), ...headers },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if (response.status === 401) setTrouble("signed-out");
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { ok: response.ok, status: response.status, data: await (isJson ? response.json() : response.text()) };
  } catch {
    return { ok: false, status: 0, data: {} };
  }
}

export const isOutage = (status) => status === 0 || status >= 500;

/** A read that met an outage is made again, since nothing else may prompt it. */
export function retryAfterOutage(status, again) {
  if (!isOutage(status)) return;
  clearTimeout(retries.get(again));
  retries.set(again, setTimeout(again, RETRY));
}

export function report({ ok, status, data }) {
  if (ok) return data.notice && toast(data.notice);
  const cause = status ? `Something went wrong (error ${status}).` : "Rezzy cannot be reached.";
  toast(data.error ?? `${cause} Please try again.`, "error");
}

/** Posts a form, and tells the user if that fails. Gives the answer, or null. */
export async function post(url, fields = {}) {
  const answer = await request(url, { body: fields instanceof FormData ? fields : new URLSearchParams(fields) });
  report(answer);
  return answer.ok ? answer.data : null;
}
