// Remembers the answers to quiz questions, in a chapter or in a review.
// A quiz record is {answer, review}: the answer last given, and the question's place in the schedule.

import { inWords, today } from "./days.js";
import { remindToSave } from "./keeping.js";
import { after, dueOn } from "./schedule.js";
import { element, fromRoot } from "./site.js";
import { QUIZ, readFrom, writeOn } from "./store.js";
import { syllabus, whereTaught } from "./syllabus.js";

const recordOf = (form) => readFrom(QUIZ, form.dataset.item);
const isDue = (form) => dueOn(recordOf(form)?.review, today()) <= today();

/** Only an answer that is due counts, so the reader is free to try the other options afterwards. */
const counts = (form) => form.hasAttribute("data-asked") || isDue(form);

/** Put back the answers of this page's quiz. One that is due again is left for the reader to give. */
export function restore() {
  for (const form of document.querySelectorAll(".quiz-question[data-item]")) {
    const record = recordOf(form);
    if (record === null || "verdict" in form.dataset) continue;
    if (isDue(form)) {
      const field = form.querySelector("textarea");
      if (field?.value === "") field.value = record.answer;
      tell(form, "You have answered this before, and it is due for review. Try it again.");
    } else {
      form.dispatchEvent(new CustomEvent("quiz-restore", { detail: record.answer }));
      sayWhen(form, record.review.step === 0);
    }
  }
}

/** Keep the answer of a "quiz-answer" event. */
export function keep(form, { answer, verdict }) {
  if (!form.dataset.item) return;
  // Comparing with an empty box does not wipe out what was written before.
  const failure = writeOn(QUIZ, form.dataset.item, { answer: answer || (recordOf(form)?.answer ?? "") });
  if (failure) tell(form, `Your answer is not being saved. ${failure}`);
  else if (counts(form) && verdict) schedule(form, verdict === "right");
  else if (counts(form)) askForVerdict(form);
  remindToSave(form.closest(".lml-review") ?? form);
}

function schedule(form, right) {
  form.removeAttribute("data-asked");
  const review = after(recordOf(form)?.review, right, today());
  const failure = writeOn(QUIZ, form.dataset.item, { answer: recordOf(form)?.answer ?? "", review });
  if (failure) tell(form, `Your answer is not being saved. ${failure}`);
  else sayWhen(form, !right);
}

/** Nothing can mark an answer in words, so the reader does. */
function askForVerdict(form) {
  const button = (text, right) => {
    const onclick = () => {
      noteOf(form).focus(); // as this button is about to go
      schedule(form, right);
    };
    return element("button", { type: "button", onclick }, text);
  };
  const choices = element("div", { className: "quiz-controls" });
  choices.append(button("Yes", true), button("Not yet", false));
  tell(form, element("p", {}, "Did your answer make the main points of the model answer?"), choices);
}

async function sayWhen(form, missed) {
  const when = inWords(recordOf(form).review.due);
  const page = (await syllabus())?.progress;
  const linked = page && !form.closest(".lml-review");
  const review = linked ? element("a", { href: fromRoot(page) }, "your review") : "your review";
  const section = missed ? await whereTaught(form.dataset.item) : [];
  tell(form, "This question comes back in ", review, ` ${when}.`, ...section);
}

function noteOf(form) {
  const made = () => element("div", { className: "quiz-note", role: "status", tabIndex: -1 });
  return form.querySelector(".quiz-note") ?? form.appendChild(made());
}

const tell = (form, ...parts) => noteOf(form).replaceChildren(...parts);
