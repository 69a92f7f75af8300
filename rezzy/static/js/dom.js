export const byId = (id) => document.getElementById(id);

/** Handles an event for every element that matches, present or future. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** Does nothing if the element is absent: an adviser's workspace lacks some of the owner's. */
export function set(id, properties) {
  Object.assign(byId(id) ?? {}, properties);
}
