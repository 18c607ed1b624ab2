// A practice record is {run, best, review}: the right answers in a row now, the most there have
// been, and the kind's place in the schedule.

import { today } from "./days.js";
import { after, dueOn } from "./schedule.js";
import * as store from "./store.js";

const IN_A_ROW = Number(document.querySelector("[data-in-a-row]")?.dataset.inARow);
const KINDS = "[data-kind][data-title]";
const FAVOUR = 4; // how many times as often a kind is drawn, if it is due or not yet mastered

export const recordOf = (name) => store.readPractice(name) ?? { run: 0, best: 0 };
export const isMastered = (name) => recordOf(name).best >= IN_A_ROW;
export const kindsIn = (place) => [...place.querySelectorAll(KINDS)].map((row) => row.dataset.kind);

/** Count a first try, and set the kind's next review. Return "", or why it could not be saved. */
export function count(name, right) {
  const old = recordOf(name);
  const run = right ? old.run + 1 : 0;
  const review = after(old.review, right, today());
  return store.writeOn(store.PRACTICE, name, { run, best: Math.max(run, old.best), review });
}

/** Bring a kind back tomorrow, without ending its run. This is for a draw that was given up. */
export function bringBack(name) {
  const { run, best, review } = recordOf(name);
  return store.writeOn(store.PRACTICE, name, { run, best, review: after(review, false, today()) });
}

/** Pick one of these kinds, favouring those that are due or not mastered. None comes twice running. */
export function pick(names, last) {
  const others = names.length > 1 ? names.filter((name) => name !== last) : names;
  const isResting = (name) => isMastered(name) && dueOn(recordOf(name).review, today()) > today();
  const pool = others.flatMap((name) => Array(isResting(name) ? 1 : FAVOUR).fill(name));
  return pool[Math.floor(Math.random() * pool.length)];
}

export function standing(name) {
  return isMastered(name) ? "mastered" : `${recordOf(name).run} of ${IN_A_ROW} in a row`;
}

/** Fill in the badge of every kind on the page. */
export function showRuns() {
  for (const row of document.querySelectorAll(KINDS)) {
    row.toggleAttribute("data-mastered", isMastered(row.dataset.kind));
    row.querySelector(".lml-run").textContent = standing(row.dataset.kind);
  }
}
