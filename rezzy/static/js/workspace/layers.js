// A page's elements: its drawing, and over that a spot for each line of each field.

import { create } from "../dom.js";

/** Makes a layer show a page. Whatever it showed before is changed as little as can be, since
 * the browser then paints only the lines that differ. */
export function draw(layer, { drawing, glyphs, spots, width, height }) {
  const fresh = create("template", { innerHTML: drawing }).content;
  layer.firstChild ?? layer.append(create("div", { className: "drawing", role: "img" }));
  match(layer.firstChild, fresh, glyphs);
  while (layer.children.length > 1) layer.lastChild.remove();
  for (const [target, x, y, across, down, changed] of spots) {
    const spot = create("div", { className: changed ? "spot changed" : "spot" });
    const [left, top, wide, high] = [x / width, y / height, across / width, down / height].map((part) => `${part * 100}%`);
    Object.assign(spot.style, { left, top, width: wide, height: high });
    spot.dataset.target = target;
    layer.append(spot);
  }
}

function match(parent, fresh, glyphs) {
  const [olds, wanteds] = [[...parent.children], [...fresh.children]];
  olds.slice(wanteds.length).forEach((old) => old.remove());
  wanteds.forEach((wanted, index) => {
    let element = olds[index];
    if (element?.tagName !== wanted.tagName || `${namesOf(element)}` !== `${namesOf(wanted)}`) {
      element = wanted.cloneNode();
      element.removeAttribute("letters");
      if (olds[index]) olds[index].replaceWith(element);
      else parent.append(element);
    }
    for (const { name, value } of wanted.attributes) {
      if (element.getAttribute(name) === value) continue;
      element.setAttribute(name, value);
      if (name === "letters") element.setAttribute("d", value.replace(/{(\w+)}/g, (_, glyph) => glyphs[glyph]));
    }
    match(element, wanted, glyphs);
  });
}

const namesOf = (element) => element.getAttributeNames().filter((name) => name !== "d" || !element.hasAttribute("letters"));
