// Brings elements in line with fresh HTML, keeping focus, scroll, and what is being typed.

/** `spared(element)` says which elements to leave exactly as they are. */
export function morph(container, fresh, spared = () => false) {
  const focused = document.activeElement;
  morphChildren(container, fresh, spared);
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
  htmx.process(container);
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  // White space between elements would only get in the way of pairing them.
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const blanks = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (/^\s*\n\s*$/.test(data) && !parentElement?.closest("dd, textarea")) blanks.push(walker.currentNode);
  }
  blanks.forEach((blank) => blank.remove());
  return template.content;
}

// An element that loses its htmx attribute would keep its listener, so it is never reused that way.
const sends = (node) => node.matches?.("[hx-post], [hx-get]");
const keyOf = (node) => `${node.nodeName} ${sends(node)} ${node.getAttribute?.("id") ?? node.dataset?.key ?? node.classList?.[0]}`;

function morphChildren(parent, fresh, spared) {
  const waiting = Map.groupBy(parent.childNodes, keyOf);
  const pairs = [...fresh.childNodes].map((wanted) => [waiting.get(keyOf(wanted))?.shift(), wanted]);
  [...waiting.values()].flat().forEach((unwanted) => unwanted.remove());
  let at = parent.firstChild;
  for (const [old, wanted] of pairs) {
    if (old === at) at = at.nextSibling;
    else parent.insertBefore(old ?? wanted, at);
    if (old) morphNode(old, wanted, spared);
  }
}

function morphNode(old, wanted, spared) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return;
  }
  if (spared(old) || old.hasAttribute("data-keeps-content")) return;
  const usersOwn = old.hasAttribute("data-keeps-hidden") ? "hidden" : "open";
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    // Only scripts set a style, such as the height of a box that has grown.
    if (name === usersOwn || name === "style" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const { value, checked } = wanted;
  morphChildren(old, wanted, spared);
  // A field that saves itself shows what is stored. Other inputs keep their drafts.
  if (old.matches("input, textarea, select") && old.closest("[data-key]")) {
    if (old.value !== value) old.value = value;
    old.checked = checked;
  }
}
