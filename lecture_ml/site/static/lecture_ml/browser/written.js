// An answer in words. It is saved like any other, and is never checked.

import { Draft } from "./draft.js";
import { showState, writtenState } from "./score.js";

export class Written extends Draft {
  get text() {
    return this.area.value;
  }

  set text(text) {
    if (text !== this.text) this.area.value = text;
  }

  show() {
    super.show();
    showState(this.place, writtenState(this.record));
  }
}
