// Rezzy's default theme, in the components that react-pdf and Forme both have.
import { createElement as h } from "react";

const fontFamily = "Source Sans 3";
const [ink, muted, accent, rule] = ["#1d232b", "#59636f", "#1b5a8c", "#c9d2db"];

export const fonts = Object.entries({ Regular: 400, Bold: 700 }).map(([face, fontWeight]) => ({
  family: fontFamily,
  src: `${process.argv[2]}/SourceSans3-${face}.ttf`,
  fontWeight,
}));
export const margin = { top: 48, right: 54, bottom: 48, left: 54 };
export const body = { fontFamily, fontSize: 10.5, lineHeight: 1.3, color: ink };

export function blocks({ Text, View }, resume) {
  const text = (style, ...children) => h(Text, { style }, ...children);
  const row = (style, ...children) =>
    h(View, { style: { flexDirection: "row", ...style } }, ...children);
  const bold = (words) => text({ fontWeight: 700 }, words);
  const prose = (marked) => marked.split("**").map((part, at) => (at % 2 ? bold(part) : part));
  const heading = (title) =>
    row(
      { marginTop: 14, alignItems: "center" },
      text({ fontWeight: 700, color: accent }, title),
      h(View, { style: { flexGrow: 1, height: 0.6, marginLeft: 8, backgroundColor: rule } }),
    );
  const spread = { justifyContent: "space-between" };
  const entry = ({ title, dates, organization, location, bullets }) => [
    row(
      { ...spread, marginTop: 8 },
      text({ fontSize: 11, fontWeight: 700 }, title),
      text({ color: muted }, dates),
    ),
    row(spread, text({ color: accent }, organization), text({ color: muted }, location)),
    ...bullets.map((bullet) =>
      row(
        { marginTop: 1.5 },
        text({ width: 9, color: accent }, "•"),
        text({ flex: 1 }, ...prose(bullet)),
      ),
    ),
  ];
  return [
    text({ fontSize: 28, fontWeight: 700, lineHeight: 1.2 }, resume.name),
    text({ fontSize: 13, color: accent }, resume.headline),
    text({ marginTop: 5, color: muted }, `${resume.location} · ${resume.email}`),
    text({ marginTop: 14 }, ...prose(resume.summary)),
    heading("EXPERIENCE"),
    ...resume.experience.flatMap(entry),
    heading("EDUCATION"),
    ...resume.education.flatMap(entry),
    heading("SKILLS"),
    ...resume.skills.map(({ title, keywords }) =>
      text({ marginTop: 3 }, bold(`${title}: `), keywords.join(", ")),
    ),
  ];
}
