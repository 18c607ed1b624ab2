// A browser may delete a site's storage: Safari does after seven days without a visit. So we ask for
// lasting storage and, unless it is granted, offer a download while there is work that no file holds.

import { today } from "./days.js";
import { downloadEverything } from "./everything.js";
import { element } from "./site.js";
import { readNote, writeNote } from "./store.js";
import { unsaved } from "./unsaved.js";

const WORDS =
  "Your work is kept only in this browser, and a browser can delete it. For example, Safari does so " +
  "when you have not visited a site for seven days. Save your work to a file, which you can import later.";
let considered = false; // a page makes the offer once at most

/** Call this when there may be new work. The offer goes just after `place`, so nothing above it moves. */
export async function remindToSave(place) {
  if (considered || unsaved().length === 0) return;
  considered = true;
  if ((await isLasting()) || readNote("keeping").declined === today()) return;
  const href = new URL("keeping.css", import.meta.url);
  document.head.append(element("link", { rel: "stylesheet", href }));
  const box = offer();
  place.after(box);
  addEventListener("lml-saved", () => unsaved().length === 0 && close(box, "Your work so far is in a file."));
}

async function isLasting() {
  try {
    if (await navigator.storage.persisted()) return true;
    if (readNote("keeping").asked === today()) return false;
    writeNote("keeping", { asked: today() });
    // Firefox puts the question to the reader, who may never answer it.
    const unanswered = new Promise((resolve) => setTimeout(resolve, 3000, false));
    return await Promise.race([navigator.storage.persist(), unanswered]);
  } catch {
    return false; // a site without HTTPS cannot ask
  }
}

function offer() {
  const message = element("div", { role: "status" });
  const button = (text, onclick) => element("button", { type: "button", onclick }, text);
  const decline = () => {
    writeNote("keeping", { declined: today() });
    close(box, "You will not be asked again today.");
  };
  const box = element(
    "div",
    { className: "lml-keep", role: "group", ariaLabel: "Keeping your work", tabIndex: -1 },
    element("p", {}, WORDS),
    button("Save my work to a file", () => downloadEverything(message)),
    button("Not today", decline),
    message,
  );
  return box;
}

/** The box stays, with one line in it, so that the keyboard does not lose its place. */
function close(box, words) {
  if (box.contains(document.activeElement)) box.focus();
  box.replaceChildren(element("p", {}, words));
}
