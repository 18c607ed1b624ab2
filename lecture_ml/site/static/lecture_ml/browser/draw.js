// Shows one draw of a problem, judges what is typed, and counts the first try.

import { inWords } from "./days.js";
import { remindToSave } from "./keeping.js";
import { bringBack, count, isMastered, recordOf, standing } from "./mastery.js";
import { explain, reporter, run } from "./python.js";
import { element, notice } from "./site.js";
import { whereTaught } from "./syllabus.js";

const NEVER = new AbortController().signal;
const note = (...parts) => element("p", { className: "lml-small" }, ...parts);

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class DrawBox {
  // {name, seed, counts, solved, inReview}. It stops counting at its first try, or when its working shows.
  draw = null;
  asked = 0; // how many draws have been asked for
  checking = null;
  judged = null; // the text whose verdict is on show

  /** `onSpent()` hears when a draw stops counting, or is solved. */
  constructor(place, onSpent) {
    Object.assign(this, { place, onSpent });
    this.part(".lml-draw details").addEventListener("toggle", ({ target }) => target.open && this.giveUp());
    this.part(".lml-draw form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
  }

  part(selector) {
    return this.place.querySelector(selector);
  }

  /** Return Python's reply, or null after saying why there is none. */
  async ask({ name, seed }, answer) {
    const report = reporter(this.part(".lml-loading"));
    this.part(".lml-message").replaceChildren();
    try {
      return await run("practice", { name, seed, answer }, NEVER, report);
    } catch (error) {
      this.part(".lml-message").replaceChildren(explain(error, "Try another one."));
      return null;
    } finally {
      report("");
    }
  }

  /** Return whether the draw is now on show. It is not if Python failed, or another was asked for. */
  async show(draw) {
    const turn = ++this.asked;
    const reply = await this.ask(draw);
    if (reply === null || turn !== this.asked) return false;
    Object.assign(this, { draw, judged: null });
    this.part(".lml-task").innerHTML = reply.task;
    this.part(".lml-form").textContent = reply.form;
    this.part(".lml-draw details").open = false;
    this.part(".lml-working").innerHTML = reply.working;
    this.part(".lml-verdict").replaceChildren();
    this.part(".lml-draw form").reset();
    this.part(".lml-draw").hidden = false;
    return true;
  }

  hide() {
    this.asked += 1;
    this.part(".lml-draw").hidden = true;
  }

  async check() {
    const { draw } = this;
    const { counts } = draw;
    const typed = this.part(".lml-draw input").value;
    if (this.checking === draw || typed === this.judged) return; // a second tap is no second try
    this.checking = draw;
    this.judged = null;
    this.part(".lml-verdict").replaceChildren();
    const reply = await this.ask(draw, typed);
    this.checking = null;
    if (reply === null) return;
    const isTry = reply.state !== "not attempted";
    const standsAt = isTry ? this.score(draw, counts, reply.state === "right") : "";
    if (draw !== this.draw) return;
    this.judged = typed;
    this.part(".lml-verdict").innerHTML = reply.html;
    this.part(".lml-verdict").append(standsAt);
    if (isTry && reply.state !== "right") this.pointToSection(draw);
  }

  /** Count the answer if it is the first try, and return a note on where the reader now stands. */
  score(draw, counts, right) {
    const was = isMastered(draw.name);
    draw.solved ||= right;
    const failure = counts ? count(draw.name, right) : "";
    this.spend(draw);
    if (failure) return notice(`Your practice is not being saved. ${failure}`);
    if (draw.inReview) {
      return counts ? note(`This kind comes back ${inWords(recordOf(draw.name).review.due)}.`) : "";
    }
    if (!counts) return right && !was ? note("This one does not add to your run. Try another.") : "";
    return was ? "" : note(`This kind: ${standing(draw.name)}.`);
  }

  /** In a review, needing the working counts as a miss. An answer on its way is counted instead. */
  giveUp() {
    const { draw } = this;
    if (draw.inReview && draw.counts && this.checking !== draw) {
      const failure = bringBack(draw.name);
      this.part(".lml-verdict").replaceChildren(note(failure || "This kind comes back tomorrow."));
      this.pointToSection(draw);
    }
    this.spend(draw);
  }

  async pointToSection(draw) {
    const sentence = await whereTaught(draw.name);
    if (draw === this.draw && sentence.length > 0) this.part(".lml-verdict").append(note(...sentence));
  }

  spend(draw) {
    draw.counts = false;
    this.onSpent();
    remindToSave(this.place);
  }
}
