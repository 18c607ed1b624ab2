// What stands under a chapter's cell: the book's output, or that of a run in this page.

import { titles } from "./libraries.js";
import { element, notice } from "./site.js";

const AFTER_OWN_EDIT = "The cell has changed since this output was made. Run it to see the new output.";
const AFTER_EARLIER_EDIT = "You have changed an earlier cell, so this output may be out of date.";

const text = (content) => element("pre", { tabIndex: 0 }, content.trimEnd());
const picture = ({ png, alt, width }) => element("img", { src: `data:image/png;base64,${png}`, alt, width });
const html = (innerHTML) => element("div", { innerHTML }); // the checker has escaped the reader's text

export class Output {
  basis = ""; // the edits with which the output on show was made; the book's has none

  /** `update()` runs the cell. */
  constructor(place, update) {
    this.place = place;
    this.built = place.querySelector(".cell_output");
    this.fresh = element("div", { className: "lml-result tex2jax_ignore" });
    this.words = element("span", {});
    this.button = element("button", { type: "button", onclick: update }, "Run this cell");
    this.stale = element("div", { className: "lml-stale lml-bar", hidden: true }, this.words, this.button);
    place.append(this.stale, this.fresh, ...(this.built ? [this.built] : []));
  }

  /** From now on, have a screen reader read out what the cell gives. */
  announce() {
    this.fresh.role = "status";
  }

  /** Say so if the output is stale. Once nothing that it depends on is edited, the book's returns. */
  compare(basis, isEdited) {
    if (basis === "" && this.basis !== "") this.showBuilt();
    const hasOutput = this.built || this.fresh.hasChildNodes() || this.place.matches(".tag_skip-execution");
    this.stale.hidden = basis === this.basis || !hasOutput;
    this.words.textContent = isEdited ? AFTER_OWN_EDIT : AFTER_EARLIER_EDIT;
    this.button.hidden = isEdited;
  }

  showBuilt() {
    this.basis = "";
    this.fresh.replaceChildren();
    delete this.place.dataset.ran;
  }

  put({ printed, feedback, figures, warned, lacks, error }, basis) {
    this.basis = basis;
    const parts = [
      ...(printed.trim() ? [Object.assign(text(printed), { className: "lml-printed" })] : []),
      ...figures.map(picture),
      ...feedback.map(html),
      ...warned.map((warning) => notice(warning)),
    ];
    if (error) parts.push(element("div", { className: "lml-error" }, html(error.advice), text(error.text)));
    else if (lacks.length > 0) parts.push(this.leftOut(lacks, printed));
    else if (parts.length === 0 && (this.fresh.role || this.built)) {
      parts.push(element("p", { className: "lml-small" }, "The cell ran. It has nothing to print."));
    }
    this.fresh.replaceChildren(...parts);
    // chapter.css shows as much of the book's output as this run could not replace.
    this.place.dataset.ran = error || lacks.length === 0 ? "whole" : printed.trim() ? "text" : "nothing";
  }

  leftOut(lacks, printed) {
    const words = [`Some of this cell did not run, because it needs ${titles(lacks)}.`];
    if (this.built?.querySelector("figure")) words.push("The book’s figure below was not redrawn.");
    else if (this.built && !printed.trim()) words.push("The output below is the book’s.");
    return notice(words.join(" "));
  }
}
