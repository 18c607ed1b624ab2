// matplotlib, pandas and scikit-learn come from another host, so the reader is asked first.

import { addLibraries, NoLibraries } from "./python.js";
import { addresses, element } from "./site.js";

const TITLES = { PIL: "Pillow", scipy: "SciPy", sklearn: "scikit-learn" };
let agreed = false; // for as long as this page is open

export const titles = (names) => new Intl.ListFormat("en-GB").format(names.map((n) => TITLES[n] ?? n));

export class LibraryOffer {
  place = element("div", { className: "lml-notice lml-offer", hidden: true });
  accepted = [];

  /** `again()` runs the reader's code once more. It is called when they agree. */
  constructor(again) {
    this.again = again;
  }

  /** Call `attempt()`, which returns the libraries that it lacked. Load them and repeat, or ask. */
  async runWithLibraries(attempt, signal, report) {
    this.place.hidden = true;
    const loaded = [];
    let lacks = this.accepted.length > 0 ? this.accepted.splice(0) : ((await attempt()) ?? []);
    try {
      while (agreed && lacks.some((name) => !loaded.includes(name))) {
        await addLibraries(lacks, signal, report);
        loaded.push(...lacks);
        lacks = (await attempt()) ?? [];
      }
    } catch (error) {
      if (error instanceof NoLibraries) agreed = false;
      throw error;
    } finally {
      if (lacks.length > 0 && !agreed) this.ask(lacks);
    }
  }

  ask(lacks) {
    const onclick = () => {
      agreed = true;
      this.accepted = lacks;
      this.again();
    };
    const { host } = new URL(addresses.libraries);
    const button = element("button", { type: "button", onclick }, `Load ${titles(lacks)}`);
    this.place.replaceChildren(
      `To run all of this code, the page must download ${titles(lacks)} from ${host}. The download is ` +
        "large. That site will see your internet address, but not your code. If you agree, any other " +
        "library that you need on this page will come from there too.",
      element("div", { className: "lml-bar" }, button),
    );
    this.place.hidden = false;
  }
}
