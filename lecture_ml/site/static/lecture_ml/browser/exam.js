// The form in which a reader enters the date and the chapters of an exam.

import { isDay, today } from "./days.js";
import { comingExam } from "./round.js";
import { element } from "./site.js";
import * as store from "./store.js";

export function offerExam(place, chapters) {
  const form = place.querySelector("form");
  const { date, remove } = form.elements;
  const say = (words) => (place.querySelector("[role=status]").textContent = words);
  const boxes = chapters.map(({ slug }) => element("input", { type: "checkbox", value: slug }));
  const label = ({ number, title }, i) => element("label", {}, boxes[i], `${number}. ${title}`);
  place.querySelector("fieldset div").append(...chapters.map(label));

  let shown; // what was last put into the form, so that other news does not undo the reader's ticks
  store.watch(() => {
    const exam = comingExam();
    if (JSON.stringify(exam) === shown) return;
    shown = JSON.stringify(exam);
    date.value = exam?.date ?? "";
    for (const box of boxes) box.checked = Boolean(exam?.chapters.includes(box.value));
    remove.hidden = exam === null;
  });

  const save = (exam, words) => say(store.writeOn(store.PLANS, "exam", exam) || words);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    if (!isDay(date.value) || date.value < today()) say("Choose today or a later day for the exam.");
    else if (ticked.length === 0) say("Tick at least one chapter.");
    else save({ date: date.value, chapters: ticked }, "Your exam is saved, and the review above follows it.");
  });
  remove.addEventListener("click", () => {
    date.focus(); // as this button is about to go
    save({ date: "", chapters: [] }, "Your exam is removed.");
  });
}
