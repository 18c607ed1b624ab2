// The progress page's part in practice: the kinds mastered, and a mixture from the chapters done.

import { isMastered, kindsIn } from "./mastery.js";
import { Practice } from "./practice.js";
import * as store from "./store.js";

/** `isBegun(chapter)` says whether the reader has done any of it. */
export function offerRevision(root, chapters, isBegun) {
  const place = document.querySelector("#lml-revise")?.closest(".lml-practice");
  if (!place) return;
  const menu = place.querySelector("select");
  const begun = () => chapters.filter(isBegun).flatMap(kindsIn);
  new Practice(place, () => {
    const last = chapters.findIndex((chapter) => chapter.dataset.notebook === menu.value);
    return last < 0 ? begun() : chapters.slice(0, last + 1).flatMap(kindsIn);
  });
  store.watch(() => {
    // Until a chapter is begun, the first one stands in for that choice.
    const none = begun().length === 0;
    if (none !== menu.options[0].disabled && menu.selectedIndex < 2) menu.selectedIndex = none ? 1 : 0;
    menu.options[0].disabled = none;
    for (const part of [root, ...chapters]) {
      const kinds = kindsIn(part);
      const tally = `${kinds.filter(isMastered).length} of ${kinds.length}`;
      if (kinds.length > 0) part.querySelector(".lml-mastery").textContent = tally;
    }
  });
}
