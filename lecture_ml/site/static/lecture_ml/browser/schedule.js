// When a kind of problem or a quiz question comes back. docs/reference/review.md gives the rules.
// A review is {step, due, last}: its place in INTERVALS, the day it is due, and the day last answered.
// problems/record.py follows the same rules for practice in a notebook.

import { addDays, isDay } from "./days.js";

const INTERVALS = [1, 3, 7, 21, 60]; // days
const ZONES = 2; // the days by which a journey across time zones can put the calendar back

export function isReview(review) {
  return Number.isInteger(review?.step) && review.step >= 0 && isDay(review.due) && isDay(review.last);
}

/** An answer that was given in the future shows that a clock was wrong, then or now. */
const isSound = (review, day) => isReview(review) && review.last <= addDays(day, ZONES);

/** Return the day on which it is due. With no dates, or none that can be trusted, that is now. */
export const dueOn = (review, day) => (isSound(review, day) ? review.due : day);

/** Return the review after an answer on this day. A right answer that comes early earns nothing. */
export function after(review, right, day) {
  const onStep = (step) => ({ step, due: addDays(day, INTERVALS[step]), last: day });
  if (!right) return onStep(0);
  if (!isReview(review)) return onStep(1);
  const step = Math.min(review.step, INTERVALS.length - 1);
  if (!isSound(review, day)) return onStep(step);
  if (review.due > day) return { step, due: review.due, last: day };
  return onStep(Math.min(step + 1, INTERVALS.length - 1));
}

/** Whether review `a` should replace `b`: it is later or, on the same day, comes back sooner. */
export function replaces(a, b) {
  if (!isReview(a) || !isReview(b)) return isReview(a);
  return a.last === b.last ? a.due < b.due : a.last > b.last;
}
