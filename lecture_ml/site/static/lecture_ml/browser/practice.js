// The box that offers problem after problem, on an exercise page or as a mixture of chapters.

import { DrawBox, newSeed } from "./draw.js";
import { pick, showRuns } from "./mastery.js";
import * as store from "./store.js";

const OPEN = `lecture_ml:open:1:${location.pathname}`;

export class Practice {
  /** `onOffer()` returns the names of the kinds that the menu now allows. */
  constructor(place, onOffer) {
    this.onOffer = onOffer;
    this.box = new DrawBox(place, () => remember(this.box.draw));
    const on = (selector, type, act) => this.box.part(selector).addEventListener(type, act);
    on("[data-action=another]", "click", () => this.another({ focus: true }));
    on(".lml-menu", "change", () => this.box.asked > 0 && this.another({ focus: false }));
    store.watch(showRuns);
  }

  async another({ focus }) {
    const { box } = this;
    const names = this.onOffer();
    const left = box.draw === null ? recall() : null;
    const fresh = { name: pick(names, box.draw?.name), seed: newSeed(), counts: true };
    const draw = names.includes(left?.name) && !left.solved ? left : fresh;
    if (!(await box.show(draw))) return;
    remember(draw);
    const { title } = document.querySelector(`[data-kind="${draw.name}"][data-title]`).dataset;
    Object.assign(box.part(".lml-kind"), { textContent: title, hidden: false });
    box.part("[data-action=another]").textContent = "Another one";
    box.part(".lml-size").hidden = true;
    // Python may have taken a while, and the reader may be typing elsewhere by now.
    if (focus && !document.activeElement.matches("textarea")) box.part(".lml-kind").focus();
  }
}

// A phone may reload the tab while its owner works with a pencil, so the tab keeps the open draw.
function remember(draw) {
  try {
    sessionStorage.setItem(OPEN, JSON.stringify(draw));
  } catch {
    // Then a reload brings a new one.
  }
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(OPEN));
  } catch {
    return null;
  }
}
