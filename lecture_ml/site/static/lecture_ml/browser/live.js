// Starts a live demo. Each has a module here and a job of the same name in the worker.

import * as continuation from "./continuation.js";
import * as digit from "./digit.js";
import { explain, reporter, run } from "./python.js";
import * as spam from "./spam.js";

const DEMOS = { continuation, digit, spam };
const QUIET_MS = 400; // an answer that comes sooner needs no progress bar, which would flicker
const started = new Map();

/**
 * A demo's `connect(form, changed)` returns a function that gives the request, or null if there is
 * nothing to ask. Its `describe(reply, request)` gives a sentence, and the elements to go under it.
 */
export function open(place) {
  const form = place.querySelector("form");
  if (!started.has(place)) started.set(place, keepUpToDate(place, form, DEMOS[place.dataset.demo]));
  form.hidden = false;
  form.querySelector("textarea, input, canvas").focus();
  started.get(place)();
}

function keepUpToDate(place, form, demo) {
  const [invitation, message, answer, loading] = ["invitation", "message", "answer", "loading"].map((name) =>
    place.querySelector(`.lml-${name}`),
  );
  const report = reporter(loading);
  const request = demo.connect(form, changed);
  let [busy, behind, timer] = [false, false, undefined];
  form.addEventListener("submit", (event) => (event.preventDefault(), changed()));

  function hear(text, fraction) {
    clearTimeout(timer);
    if (fraction === undefined) timer = setTimeout(report, QUIET_MS, text);
    else report(text, fraction);
  }

  async function update() {
    const asked = request();
    const reply = asked && (await run(place.dataset.demo, asked, new AbortController().signal, hear));
    const [sentence, ...parts] = demo.describe(reply, asked);
    message.replaceChildren(sentence);
    answer.replaceChildren(...parts);
  }

  /** Changes that come while Python is busy are answered together, when it is free. */
  async function changed() {
    behind = true;
    if (busy) return;
    busy = invitation.hidden = true;
    try {
      while (behind) {
        behind = false;
        await update();
      }
    } catch (error) {
      message.replaceChildren(explain(error, ""));
      answer.replaceChildren();
      invitation.querySelector("button").textContent = "Try again";
      invitation.hidden = false;
    } finally {
      busy = false;
      hear("", 0);
    }
  }

  return changed;
}
