import { Document, Font, Page, Text, View, renderToBuffer } from "@react-pdf/renderer";
import { createElement as h } from "react";
import { blocks, body, fonts, margin } from "./page.js";
import { serve } from "./serve.js";

for (const font of fonts) Font.register(font);
Font.registerHyphenationCallback((word) => [word]); // No side hyphenates.

const style = { ...body, paddingVertical: margin.top, paddingHorizontal: margin.left };

await serve((resume) => {
  const page = h(Page, { size: "LETTER", style }, ...blocks({ Text, View }, resume));
  return renderToBuffer(h(Document, { title: resume.name }, page));
});
