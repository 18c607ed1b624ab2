// What travels in a download besides the exercises' answers: practice, quizzes, the exam, edited cells.

import { isDay, today } from "./days.js";
import { alike, replaced, versionsIn, withAside } from "./record.js";
import { replaces } from "./schedule.js";
import { EDITS, isCurrent, namesOn, PLANS, PRACTICE, QUIZ, readFrom } from "./store.js";

const SHELVES = { practice: PRACTICE, quiz: QUIZ, plans: PLANS, edits: EDITS }; // by their names in a file

/** Return the `parts` for a file, and their `keys` in storage: of some kinds, or else of everything. */
export function toCarry(kinds) {
  const [parts, keys] = [{}, []];
  for (const [part, shelf] of Object.entries(kinds ? { practice: PRACTICE } : SHELVES)) {
    const names = namesOn(shelf).filter((name) => kinds?.includes(name) ?? true);
    parts[part] = Object.fromEntries(names.map((name) => [name, readFrom(shelf, name)]));
    keys.push(...names.map((name) => shelf.prefix + name));
  }
  return { parts, keys };
}

/** Return a file's whole records, each as [shelf, name, record], and whether any is too new to read. */
export function carriedIn(saved) {
  const all = Object.entries(SHELVES).flatMap(([part, shelf]) =>
    Object.entries(saved?.[part] ?? {}).map((entry) => [shelf, ...entry]),
  );
  return {
    carried: all.filter(([shelf, , record]) => isCurrent(shelf, record)),
    newer: all.some(([shelf, , record]) => record?.format > shelf.format),
  };
}

/** Return what to store for these records. Neither the order nor a repeat of imports matters. */
export function mergeCarried(carried) {
  const merged = new Map();
  for (const [shelf, name, theirs] of carried) {
    const ours = merged.get(shelf.prefix + name)?.[2] ?? readFrom(shelf, name);
    const record = MERGES.get(shelf)(ours, theirs);
    if (record) merged.set(shelf.prefix + name, [shelf, name, record]);
  }
  return [...merged.values()];
}

function mergePractice(ours, theirs) {
  const better = (count) => Math.max(ours?.[count] ?? 0, theirs[count]);
  const review = replaces(theirs.review, ours?.review) ? theirs.review : ours?.review;
  return { run: better("run"), best: better("best"), review };
}

function mergeQuiz(ours, theirs) {
  const { answer, review } = ours === null || replaces(theirs.review, ours.review) ? theirs : ours;
  return { answer, review };
}

/** An exam that is still to come is never replaced. */
function mergeExam(ours, { date, chapters }) {
  const isAhead = (day) => isDay(day) && day >= today();
  return isAhead(date) && !isAhead(ours?.date) ? { date, chapters } : null;
}

/** An edit fills a cell that has the book's text. Beside a different edit, it is set aside. */
function mergeEdit(ours, theirs) {
  const { original } = theirs;
  let record = { source: ours?.source ?? original, earlier: versionsIn(ours?.earlier) };
  if (alike(record.source, original)) record = replaced(record, { source: theirs.source }, original);
  return { ...withAside(record, versionsIn([theirs.earlier, theirs].flat()), original), original };
}

const MERGES = new Map([
  [PRACTICE, mergePractice],
  [QUIZ, mergeQuiz],
  [PLANS, mergeExam],
  [EDITS, mergeEdit],
]);
