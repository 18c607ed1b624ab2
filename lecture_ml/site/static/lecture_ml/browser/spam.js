// The live demo of chapter 27: the evidence that each word gives for spam.

import { caption, percent } from "./chances.js";
import { element } from "./site.js";

const STRONG = 5; // evidence of this size gets the deepest colour
const signed = (number) => (number < 0 ? "−" : "+") + Math.abs(number).toFixed(1);

export function connect(form, changed) {
  form.addEventListener("input", changed);
  return () => ({ message: form.elements.message.value });
}

function chip([word, evidence]) {
  const depth = 0.55 * Math.min(1, Math.abs(evidence) / STRONG);
  const style = `background: rgb(${evidence > 0 ? "213 94 0" : "0 114 178"} / ${depth})`;
  const number = element("small", {}, evidence === null ? "unknown" : signed(evidence));
  return element("li", { style }, word, " ", number);
}

export function describe({ words, prior, logOdds, probability }) {
  return [
    element("p", {}, "The probability of spam is ", element("b", {}, percent(probability)), "."),
    element("ul", { className: "lml-words" }, ...words.map(chip)),
    caption(
      "An orange word, with a positive number, is evidence for spam. A blue word is evidence against it. " +
        `The filter ignores unknown words. It starts from the prior, ${signed(prior)}, and adds ` +
        `each word’s number. The sum is the log-odds of spam: ${signed(logOdds)}.`,
    ),
  ];
}
