// One exercise on its page: the editor, its buttons, its feedback and the texts set aside.

import { judge } from "./checking.js";
import { Editor } from "./editor.js";
import { explain, reporter } from "./python.js";
import { replaced } from "./record.js";
import { showState } from "./score.js";
import { element, notice } from "./site.js";
import * as store from "./store.js";

const AFTER_STOP = "If your code was running, look for a loop that never ends.";
const EDITED = '<p class="lml-small lml-edited">Before your last edit:</p>';
const UNSETTLED = notice("An answer that this one builds on has changed. Check it again.").outerHTML;

export class Answer {
  checked = undefined; // the last check; docs/reference/browser.md lists its fields
  earlier = [];
  begun = false;
  running = null;
  failure = ""; // why the last check gave no verdict, as HTML
  onShow = {};

  constructor(place, chapter) {
    const area = place.querySelector("textarea");
    Object.assign(this, { place, chapter, name: place.dataset.name, starter: area.defaultValue });
    this.editor = new Editor(area, () => this.check());
    this.unsaved = place.querySelector(".lml-unsaved");
    this.buttons = {};
    for (const button of place.querySelectorAll("[data-action]")) {
      this.buttons[button.dataset.action] = button;
      button.addEventListener("click", () => this[button.dataset.action]());
    }
    area.addEventListener("input", () => this.save());
  }

  get record() {
    const source = this.editor.text;
    const untouched = source === this.starter && source !== this.checked?.source;
    const checked = untouched ? { source, state: "not attempted" } : this.checked;
    return { source, checked, earlier: this.earlier };
  }

  set record({ source, checked, earlier }) {
    this.editor.text = source;
    Object.assign(this, { checked, earlier });
  }

  /** Take up what is stored, unless the editor holds work that could not be. */
  restore() {
    const record = store.read(this.name);
    if (record !== null && this.unsaved.hidden) this.record = record;
    if (!this.begun) this.editor.history.past = []; // Undo does not go back past the page's opening
    this.begun = true;
  }

  save() {
    const problem = store.write(this.name, this.record);
    const warning = problem && `This answer is not being saved. ${problem}`;
    if (this.unsaved.textContent !== warning) this.unsaved.textContent = warning;
    this.unsaved.hidden = !problem;
    this.chapter.show();
  }

  show() {
    const state = store.stateOf(this.record);
    showState(this.place, state);
    this.buttons.reset.textContent = this.isReset ? "Undo reset" : "Reset";
    // Only what has changed is written, or a screen reader would read it out at every key.
    const html = this.running ? "" : this.failure || this.feedback(state);
    if (html !== this.onShow.html) this.place.querySelector(".lml-message").innerHTML = html;
    if (this.earlier !== this.onShow.earlier) this.showEarlier();
    this.onShow = { html, earlier: this.earlier };
  }

  /** The explanation, in which the checker has escaped all text. Praise goes with its text. */
  feedback(state) {
    const { source, checked } = this.record;
    if (typeof checked?.feedback !== "string") return "";
    if (state !== "not checked") return checked.feedback;
    if (checked.source === source) return UNSETTLED;
    return checked.state === "not yet right" ? EDITED + checked.feedback : "";
  }

  showEarlier() {
    const fold = this.place.querySelector(".lml-earlier");
    const items = this.earlier.toReversed().map((version) => {
      const onclick = () => (this.put(version), this.editor.area.focus());
      const button = element("button", { type: "button", onclick }, "Bring this back");
      const bar = element("div", { className: "lml-bar" }, button);
      return element("div", {}, element("pre", {}, version.source), bar);
    });
    fold.hidden = items.length === 0;
    fold.firstElementChild.textContent = `Answers set aside (${items.length})`;
    fold.replaceChildren(fold.firstElementChild, ...items);
  }

  async check() {
    if (this.running) return;
    const report = reporter(this.place.querySelector(".lml-loading"));
    this.failure = "";
    const { signal } = this.setRunning(new AbortController());
    try {
      this.checked = await judge(this.name, this.chapter.texts(), signal, (...news) => {
        if (!signal.aborted) report(...news);
      });
      if (this.editor.text !== this.starter || this.checked.state !== "not attempted") this.save();
    } catch (error) {
      this.failure = explain(error, AFTER_STOP).outerHTML;
    } finally {
      report("");
      this.setRunning(null);
    }
  }

  setRunning(running) {
    const { check, stop } = this.buttons;
    if (document.activeElement === stop) check.focus();
    check.ariaDisabled = String(running !== null); // not disabled outright: it may hold the focus
    stop.disabled = running === null;
    this.running = running;
    this.chapter.show();
    return running;
  }

  stop() {
    this.running?.abort();
  }

  get isReset() {
    return this.editor.text === this.starter && this.earlier.length > 0;
  }

  reset() {
    if (this.isReset) this.put(this.earlier.at(-1));
    else if (this.editor.text !== this.starter) this.put({ source: this.starter });
  }

  /** Put a version in the editor, and set aside what was there. */
  put(version) {
    this.record = replaced(this.record, version, this.starter);
    this.failure = "";
    this.save();
  }
}
