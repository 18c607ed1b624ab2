// Gets the verdict on an answer. Like the marker, it leaves out another answer that never ends.

import { setsAny } from "./names.js";
import { explain, run, TooLong } from "./python.js";
import { notice } from "./site.js";
import * as store from "./store.js";

const LOOP = "Look for a loop that never ends.";
const endless = new Set(); // texts that have run out of time

/**
 * Return the `checked` field for the answer called `name`, and the libraries that it `lacks`.
 * `texts` has the chapter's answers.
 */
export async function judge(name, texts, signal, report) {
  const source = texts[name];
  const stored = Object.fromEntries(Object.keys(texts).map((key) => [key, store.textOf(key)]));
  for (;;) {
    const usable = Object.entries(texts).filter(([key, text]) => key === name || !endless.has(text));
    const chapter = Object.fromEntries(usable);
    try {
      const reply = await run("check", { name, source, chapter }, signal, report);
      endless.delete(source);
      const without = reply.state === "right" ? [] : Object.keys(texts).filter((key) => !(key in chapter));
      const restsOn = Object.fromEntries([...reply.restsOn, ...without].map((key) => [key, stored[key]]));
      const watches = whatToWatch(name, texts, reply);
      const feedback = reply.html + leftOut(without);
      return { source, state: reply.state, restsOn, watches, feedback, lacks: reply.lacks };
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
      const culprit = texts[error.step] ?? source;
      endless.add(culprit);
      if (culprit === source) {
        return { source, state: "not yet right", feedback: explain(error, LOOP).outerHTML };
      }
    }
  }
}

/** An answer that is not used now would be, if it began to set a name that this one reads. */
function whatToWatch(name, texts, { state, restsOn, reads }) {
  if (reads.length === 0) return undefined;
  const all = Object.keys(texts);
  const lastUsed = all.findLastIndex((key) => key === name || restsOn.includes(key));
  const candidates = state === "right" ? all.slice(0, lastUsed) : all; // what comes later cannot undo it
  const answers = candidates.filter((key) => key !== name && !setsAny(texts[key], reads));
  return { names: reads, answers };
}

function leftOut(names) {
  const words = `Checked without your answer to ${names.join(" and ")}, which ran out of time.`;
  return names.length === 0 ? "" : notice(words).outerHTML;
}
