// Downloads the reader's answers: the course's own notebooks, with the starters filled in.

import { toCarry } from "./carried.js";
import { version } from "./record.js";
import { element, fromRoot, notice } from "./site.js";
import { ANSWERS } from "./store.js";
import { markSaved } from "./unsaved.js";

export const FORMAT = 1; // of the course's metadata in a notebook
export const SAVED_FORMAT = 1; // of the verdicts and the texts set aside, which a download adds to it

export const NOT_FETCHED = "The notebook could not be fetched. Check your connection, and try again.";

export const tag = (part) => part.metadata?.lecture_ml ?? {};

export async function fetchNotebook(docname) {
  const response = await fetch(fromRoot(`_sources/${docname}.ipynb`), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url} is missing`);
  return response.json();
}

export function saveAs(filename, notebook) {
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  element("a", { href: URL.createObjectURL(file), download: filename }).click();
}

/** Put an answer in its starter's place, and the rest of its record in `answers`. */
function fill(cell, recordOf, answers) {
  const { role, exercise } = tag(cell);
  const record = ["starter", "written"].includes(role) && recordOf(exercise);
  if (!record) return cell;
  answers[exercise] = { checked: version(record).checked, earlier: record.earlier };
  return role === "written" && record.source === "" ? cell : { ...cell, source: record.source };
}

// Raw cells, which nothing runs: the reader can still copy an answer out of one.
function keep([key, text]) {
  return { cell_type: "raw", metadata: {}, source: `Also saved in your browser, as ${key}\n${text}` };
}

/**
 * Save one notebook, made of the pages `docnames`. `recordOf(name)` gives an answer's record, if it
 * has one, `kinds` names the practice to include (all of it, if left out), and `others` are
 * stored entries that belong to neither. A failure shows in `message`.
 */
export async function download({ docnames, filename, recordOf, kinds, others = [], message }) {
  message.replaceChildren();
  let notebooks;
  try {
    notebooks = await Promise.all(docnames.map(fetchNotebook));
  } catch {
    message.replaceChildren(notice(NOT_FETCHED));
    return;
  }
  const answers = {};
  const cells = notebooks.flatMap(({ cells }) => cells).map((cell) => fill(cell, recordOf, answers));
  const whole = {
    ...(notebooks[0] ?? { nbformat: 4, nbformat_minor: 5, metadata: { lecture_ml: {} } }),
    cells: [...cells, ...others.map(keep)].map((cell, i) => ({ ...cell, id: `cell-${i}` })),
  };
  const { parts, keys } = toCarry(kinds);
  whole.metadata.lecture_ml.saved = { format: SAVED_FORMAT, answers, ...parts };
  if (notebooks.length > 1) {
    for (const key of ["chapter", "assignment"]) delete whole.metadata.lecture_ml[key];
  }
  saveAs(filename, whole);
  const answerKeys = Object.keys(answers).map((name) => ANSWERS.prefix + name);
  markSaved([...answerKeys, ...keys, ...others.map(([key]) => key)]);
}
