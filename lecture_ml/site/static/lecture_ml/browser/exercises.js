// An exercise page: its answers, their score, its practice, and the way out and in for them.

import { Answer } from "./answer.js";
import { offerImport } from "./import.js";
import { remindToSave } from "./keeping.js";
import { kindsIn } from "./mastery.js";
import { download } from "./notebook.js";
import { Practice } from "./practice.js";
import { showScore } from "./score.js";
import * as store from "./store.js";
import { Written } from "./written.js";

export function start(root) {
  const answers = new Map();
  const inCode = () => [...answers.values()].filter((answer) => answer instanceof Answer);
  const chapter = {
    texts: () => Object.fromEntries(inCode().map(({ name, text }) => [name, text])),
    show() {
      answers.forEach((answer) => answer.show()); // all of them, as one may rest on another
      showScore(root, inCode().map(({ place }) => place.dataset.state));
    },
  };
  for (const place of document.querySelectorAll(".lml-exercise")) {
    const Sort = place.matches(".lml-written") ? Written : Answer;
    answers.set(place.dataset.name, new Sort(place, chapter));
  }
  store.watch(() => {
    answers.forEach((answer) => answer.restore());
    chapter.show();
  });
  document.querySelectorAll(".lml-practice").forEach(offerPractice);
  offerImport(root);
  remindToSave(root);
  for (const { place } of answers.values()) place.addEventListener("input", () => remindToSave(place));
  root.querySelector("[data-action=download]").addEventListener("click", () =>
    download({
      docnames: [root.dataset.notebook],
      filename: `${root.dataset.notebook.split("/").at(-1)}.ipynb`,
      recordOf: (name) => answers.get(name)?.record,
      kinds: kindsIn(document),
      message: root.querySelector(".lml-message"),
    }),
  );
}

function offerPractice(place) {
  new Practice(place, () => place.querySelector("input:checked").value.split(" "));
  const linked = [...place.querySelectorAll("[data-kind]")].find(({ id }) => `#${id}` === location.hash);
  linked?.querySelector("input").click(); // a link from the progress page
}
