import { readFileSync } from "node:fs";
import { renderDocument } from "@formepdf/core";
import { Document, Font, Page, Text, View } from "@formepdf/react";
import { createElement as h } from "react";
import { blocks, body, fonts, margin } from "./page.js";
import { serve } from "./serve.js";

// Given a path, it would read the file again for every document.
for (const font of fonts) Font.register({ ...font, src: readFileSync(font.src) });

await serve((resume) => {
  const page = h(Page, { size: "Letter", margin }, ...blocks({ Text, View }, resume));
  return renderDocument(h(Document, { title: resume.name, style: body }, page));
});
