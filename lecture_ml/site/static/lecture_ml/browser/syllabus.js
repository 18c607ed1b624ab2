// What this site can ask in a review, and where each item is taught. The build writes the lists.
// An item is a kind of problem, such as "vote_error", or a question, such as "05_neighbours/ties".

import { element, fromRoot } from "./site.js";

const fetched = new Map();

/** Return a list, or null if it cannot be fetched just now. */
async function list(name) {
  try {
    if (!fetched.has(name)) {
      const response = await fetch(new URL(`review/${name}.json`, import.meta.url), { cache: "no-cache" });
      fetched.set(name, await response.json());
    }
    return fetched.get(name);
  } catch {
    return null;
  }
}

/** Return {chapters, assignments, items, progress}, or null. */
export const syllabus = () => list("syllabus");

export const isQuestion = (item) => item.includes("/");

/** Return a question's form as HTML, or nothing. */
export const questionHtml = async (item) => (await list(item.split("/")[0]))?.[item];

/** Return the parts of a sentence that links to the section which teaches an item. There may be none. */
export async function whereTaught(item) {
  const section = (await syllabus())?.items[item]?.section;
  if (!section) return [];
  const link = element("a", { href: fromRoot(section.url) }, section.heading);
  return [" To read about it again, see the section ", link, section.heading.endsWith("?") ? "" : "."];
}
