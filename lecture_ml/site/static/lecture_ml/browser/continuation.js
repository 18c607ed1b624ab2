// The live demo of chapter 31: the transformer continues a text, and shows how it began.

import { caption, chanceTable, percent } from "./chances.js";
import { element, notice } from "./site.js";

const SYMBOLS = { " ": "space", "\n": "new line" };
const nameOf = (character) => SYMBOLS[character] ?? character;

export function connect(form, changed) {
  const { prompt, temperature } = form.elements;
  let seed = 0;
  temperature.addEventListener("change", changed);
  return () => ({ prompt: prompt.value, temperature: Number(temperature.value), seed: seed++ });
}

function head(context, weights, number) {
  const most = Math.max(...weights);
  const place = weights.indexOf(most);
  const which = `character ${place + 1} of ${weights.length}, ${nameOf(context[place])}`;
  const ariaLabel = `Head ${number + 1} gives most weight, ${percent(most)}, to ${which}`;
  const letters = weights.map((weight, i) =>
    element("span", { style: `background: rgb(213 94 0 / ${0.8 * weight})` }, context[i]),
  );
  return element("div", { role: "img", ariaLabel }, element("small", {}, `head ${number + 1} `), ...letters);
}

export function describe({ refusal, context, text, chances, attention }, { prompt }) {
  if (refusal) return [notice(refusal)];
  const blocks = attention.map((heads, block) =>
    element(
      "div",
      { className: "lml-heads" },
      element("b", {}, `Block ${block + 1}`),
      ...heads.map((weights, number) => head(context, weights, number)),
    ),
  );
  return [
    element("p", { className: "lml-written-text" }, prompt, element("b", {}, text)),
    caption("The model wrote the bold text. These were its five likeliest choices for the first character:"),
    chanceTable(
      ["Next", "Chance"],
      chances.map(([character, chance]) => [nameOf(character), chance]),
    ),
    caption(
      "This is where each head looked while the model made that choice. A deeper orange means more " +
        "attention. The model sees only the last 32 characters.",
    ),
    element("div", { className: "lml-blocks" }, ...blocks),
  ];
}
