// Downloads all of the reader's work as one notebook, from any page.

import { download } from "./notebook.js";
import { notice } from "./site.js";
import * as store from "./store.js";
import { syllabus } from "./syllabus.js";

/** A failure shows in `message`. */
export async function downloadEverything(message) {
  const course = await syllabus();
  if (!course) {
    message.replaceChildren(notice("The list of chapters could not be fetched. Check your connection."));
    return;
  }
  const chapters = [...course.chapters, ...course.assignments].filter(({ notebook }) => notebook);
  const others = store.others(chapters.flatMap(({ exercises }) => exercises));
  if (others.length === 0 && store.WORK.every((shelf) => store.namesOn(shelf).length === 0)) {
    message.replaceChildren(notice("There are no answers in this browser yet."));
    return;
  }
  const isBegun = ({ exercises, kinds = [] }) => exercises.some(store.read) || kinds.some(store.readPractice);
  const begun = chapters.filter(isBegun);
  const docnames = (begun.length > 0 ? begun : chapters.slice(0, 1)).map(({ notebook }) => notebook);
  await download({ docnames, filename: "my_answers.ipynb", recordOf: store.read, others, message });
}
