// Shows probabilities in the live demos.

import { element } from "./site.js";

/** No chance is rounded to a certainty. */
export function percent(chance) {
  if (chance > 0.995) return "over 99%";
  return chance < 0.005 ? "under 1%" : `${Math.round(100 * chance)}%`;
}

/** Return a table of bars. Each row is a label, and then a chance for each further heading. */
export function chanceTable(headings, rows) {
  const head = (scope) => (text) => element("th", { scope }, text);
  const bar = (chance) => {
    const style = `background-size: ${100 * chance}% 70%`;
    return element("td", { style }, chance < 0.005 ? "" : percent(chance));
  };
  const row = ([label, ...chances]) => element("tr", {}, head("row")(label), ...chances.map(bar));
  return element(
    "table",
    { className: "lml-chances" },
    element("thead", {}, element("tr", {}, ...headings.map(head("col")))),
    element("tbody", {}, ...rows.map(row)),
  );
}

export const caption = (text) => element("p", { className: "lml-small" }, text);
