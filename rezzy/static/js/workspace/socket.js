import { isOutage, request, setTrouble } from "./http.js";

const TROUBLES = { 4401: "signed-out", 4404: "gone" };
let socket;

/** Stays connected. Each connection starts with the whole state, so nothing can be missed. */
export function connect(handlers, failures = 0) {
  socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
  let greeted = false;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    handlers[message.type](message);
    if (greeted) return;
    [greeted, failures] = [true, 0];
    setTrouble("");
    document.body.classList.remove("gone");
    handlers.opened();
  };
  socket.onclose = ({ code }) => {
    // One quiet try first: leaving the page closes the socket too.
    if (code === 4404) document.body.classList.add("gone");
    if (TROUBLES[code] || failures) setTrouble(TROUBLES[code] ?? "offline");
    reconnect(handlers, failures);
  };
}

/** Firefox holds a socket back for up to a minute after many failures, so a request goes first. */
function reconnect(handlers, failures) {
  const wait = Math.min(250 * 2 ** failures, 4000) * (1 + Math.random() / 2);
  setTimeout(async () => {
    const down = failures && isOutage((await request("/healthz")).status);
    (down ? reconnect : connect)(handlers, failures + 1);
  }, wait);
}

export function askForEarlier() {
  if (socket.readyState === WebSocket.OPEN) socket.send("earlier");
}
