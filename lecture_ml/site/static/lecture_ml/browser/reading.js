// Finds the answers in a notebook: one that the site made, or one that was saved in Jupyter.

import { carriedIn } from "./carried.js";
import { namesNeeded, namesSet } from "./names.js";
import { FORMAT, SAVED_FORMAT, tag } from "./notebook.js";
import { alike, version, versionsIn } from "./record.js";

const MOST_MEGABYTES = 50;
const IMPORTS = /import numpy as np|from lecture_ml\S* import (exercises|practise)/.source;
const CALLS = /(exercises\.\w+|practise)\(["']\w+["']\)/.source;
const GIVEN = new RegExp(`^\\s*((${IMPORTS}|${CALLS})\\s*)*$`);

/** Why a file cannot be imported. The message is for the reader. */
export class Refusal extends Error {}

/**
 * Return {answers, carried, unused}: a [name, record] for each exercise begun, a [shelf, name,
 * record] for all else that was saved, and the number of the reader's own cells that belong to no answer.
 * `exercises` has each exercise's starter, by name, and a `placeholder` if it is answered in words.
 */
export async function readAnswers(file, exercises) {
  const { cells, written, saved, carried } = await readNotebook(file);
  const untouched = (cell) => Object.values(exercises).some((e) => alike(cell.source, e.starter));
  const attempts = Object.keys(exercises)
    .filter((name) => !exercises[name].placeholder)
    .map((name) => [name, cells.filter((cell) => isAttempt(cell, name) && !untouched(cell))])
    .filter(([, found]) => found.length > 0);
  const chosen = attempts.map(([, found]) => found.at(-1));
  const used = new Set(attempts.flatMap(([, found]) => found));
  const answers = attempts.map(([name, found]) => {
    const spare = cells.filter((cell) => !chosen.includes(cell) && (cell.exercise ?? name) === name);
    const parts = withHelpers(name, found.at(-1), spare);
    parts.forEach((cell) => used.add(cell));
    const source = parts.map((cell) => cell.source).join("\n\n");
    const earlier = [...versionsIn(saved[name]?.earlier), ...found.slice(0, -1).map(version)];
    return [name, { ...version({ source, checked: saved[name]?.checked }), earlier }];
  });
  for (const [name, text] of written.filter(([key]) => exercises[key]?.placeholder)) {
    const source = text.replace(exercises[name].placeholder, "").trim();
    if (source) answers.push([name, { source, earlier: versionsIn(saved[name]?.earlier) }]);
  }
  for (const [name, { starter }] of Object.entries(exercises)) {
    const earlier = versionsIn(saved[name]?.earlier); // of an exercise that was reset
    if (earlier.length > 0 && !answers.some(([begun]) => begun === name)) {
      answers.push([name, { source: starter, earlier }]);
    }
  }
  if (answers.length + carried.length === 0) {
    throw new Refusal(`${file.name} holds no answers to these exercises.`);
  }
  return { answers, carried, unused: cells.filter((cell) => !used.has(cell) && !untouched(cell)).length };
}

async function readNotebook(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const advice = "If it is your notebook, clear its outputs in Jupyter and save it again.";
    throw new Refusal(`${file.name} is larger than ${MOST_MEGABYTES} MB. ${advice}`);
  }
  let cells, written, course;
  try {
    const notebook = JSON.parse(await file.text());
    course = tag(notebook);
    cells = notebook.cells.filter((cell) => cell.cell_type === "code").map(readCell);
    if (course.saved?.page) {
      takeEdits(notebook, course.saved.edits);
      cells = []; // it is a chapter, and holds no answers
    }
    written = notebook.cells
      .filter((cell) => tag(cell).role === "written")
      .map((cell) => [tag(cell).exercise, [cell.source].flat().join("")]);
  } catch {
    const advice = "Choose the .ipynb file that you downloaded here or saved in Jupyter.";
    throw new Refusal(`${file.name} is damaged, or is not a notebook. ${advice}`);
  }
  const { carried, newer } = carriedIn(course.saved);
  if (newer || course.format > FORMAT || course.saved?.format > SAVED_FORMAT) {
    throw new Refusal(`${file.name} comes from a newer version of the course than this site's.`);
  }
  return {
    cells: cells.filter(({ source }) => !GIVEN.test(source)),
    written,
    saved: course.saved?.answers ?? {},
    carried,
  };
}

/** A chapter's edited cells may have been changed again in Jupyter. */
function takeEdits({ cells }, edits) {
  for (const cell of cells.toReversed().filter((each) => Object.hasOwn(edits, tag(each).edit))) {
    edits[tag(cell).edit].source = [cell.source].flat().join("");
  }
}

/** Jupyter copies a cell's tag with the cell, so only the first that bears it is the exercise's. */
function readCell(cell, position, all) {
  const lines = [cell.source].flat();
  if (lines.some((line) => typeof line !== "string")) throw new TypeError("A cell has no text.");
  const owner = (other) => (tag(other).role === "starter" ? tag(other).exercise : undefined);
  const first = owner(cell) && all.find((other) => owner(other) === owner(cell));
  const exercise = first === cell ? owner(cell) : undefined;
  return { source: lines.join("").replace(/\r\n?/g, "\n"), position, exercise };
}

/** A student adds cells, and some editors drop the tags, so the text counts too. */
function isAttempt({ source, exercise }, name) {
  if (exercise !== undefined) return exercise === name;
  return source.includes(name) && namesSet(source, "[ \\t]*").has(name);
}

/** Return the answer's cell and the spare cells that set the names it needs, in a working order. */
function withHelpers(name, answer, spare) {
  const setsAnything = (cell) => /^from \S+ import \*/m.test(cell.source) && cell.position < answer.position;
  const parts = [answer, ...(namesNeeded(answer.source).size > 0 ? spare.filter(setsAnything) : [])];
  for (const part of parts) {
    for (const word of namesNeeded(part.source)) {
      const setters = spare.filter((cell) => namesSet(cell.source, "").has(word));
      const helper = setters.findLast((cell) => cell.position < part.position) ?? setters[0];
      if (helper && word !== name && !parts.includes(helper)) parts.push(helper);
    }
  }
  const follows = (cell) => cell.position > answer.position && cell.source.includes(name);
  const helpers = parts.slice(1).sort((a, b) => a.position - b.position);
  return [...helpers.filter((cell) => !follows(cell)), answer, ...helpers.filter(follows)];
}
