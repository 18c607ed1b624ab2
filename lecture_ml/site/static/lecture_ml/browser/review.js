// Today's review, at the top of the progress page: one round of what is due, an item at a time.

import { DrawBox, newSeed } from "./draw.js";
import { offerExam } from "./exam.js";
import { keep } from "./quizzes.js";
import { begin, begunToday, isDoneToday } from "./round.js";
import { notice } from "./site.js";
import * as store from "./store.js";
import { isQuestion, questionHtml, syllabus } from "./syllabus.js";
import { outlook } from "./today.js";

const OFFLINE = "The questions could not be fetched. Check your connection, and reload the page.";

export async function offerReview(place) {
  const course = await syllabus();
  if (course === null) {
    place.querySelector(".lml-today").textContent = OFFLINE;
    return;
  }
  new Review(place, course);
  offerExam(place.querySelector(".lml-exam"), course.chapters);
}

class Review {
  round = []; // the items of this sitting
  position = -1; // of the item on show, or -1 between rounds
  seed = 0;

  constructor(place, course) {
    this.course = course;
    this.box = new DrawBox(place, () => this.refresh());
    this.button = this.box.part("[data-action=review]");
    this.button.addEventListener("click", () => (this.position < 0 ? this.start() : this.next()));
    place.addEventListener("quiz-answer", ({ target, detail }) => keep(target, detail));
    document.addEventListener("visibilitychange", () => this.refresh()); // it may be another day
    store.watch(() => this.refresh());
  }

  refresh() {
    const item = this.round[this.position];
    const said = this.box.part(".lml-today");
    said.hidden = item !== undefined;
    this.button.classList.toggle("lml-main", !item || isDoneToday(item.name));
    this.box.part(".lml-size").hidden = true;
    if (item) {
      this.button.textContent = isDoneToday(item.name) ? "Next" : "Skip for now";
      return;
    }
    const { round, button, words } = outlook(this.course.items);
    if (said.textContent !== words) said.textContent = words;
    Object.assign(this.button, { textContent: button ?? "", hidden: round.length === 0 });
    this.box.part(".lml-size").hidden = this.box.draw !== null || round.every(({ name }) => isQuestion(name));
  }

  start() {
    const { round, resumes } = outlook(this.course.items);
    // A round keeps its seed, so a phone that reloads the page shows the same numbers again.
    this.seed = resumes ? begunToday().seed : newSeed();
    if (!resumes) begin(round.map(({ name }) => name), this.seed);
    this.round = round;
    this.next();
  }

  async next() {
    const item = this.round[++this.position];
    const heading = this.box.part(".lml-kind");
    this.box.hide();
    this.box.part(".course-quiz").replaceChildren();
    this.box.part(".lml-message").replaceChildren();
    heading.hidden = item === undefined;
    if (item === undefined) {
      this.position = -1;
      this.refresh();
      this.box.part(".lml-today").focus();
      return;
    }
    const { number } = this.course.chapters.find(({ slug }) => slug === item.chapter);
    const title = `${item.title ?? "A quiz question"} (chapter\u00a0${number})`;
    heading.textContent = `${this.position + 1} of ${this.round.length}: ${title}`;
    heading.focus();
    this.refresh();
    if (isQuestion(item.name)) await this.ask(item);
    else await this.box.show({ name: item.name, seed: this.seed, counts: true, inReview: true });
  }

  async ask(item) {
    const html = await questionHtml(item.name);
    if (item !== this.round[this.position]) return;
    if (!html) {
      this.box.part(".lml-message").replaceChildren(notice(OFFLINE));
      return;
    }
    this.box.part(".course-quiz").innerHTML = html;
    this.box.part(".quiz-question").toggleAttribute("data-asked", true);
    document.dispatchEvent(new Event("quiz-added"));
  }
}
