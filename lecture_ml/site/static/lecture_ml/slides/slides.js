// Starts a deck. A plain script, so that it also works straight from the disk.
/* global Reveal, RevealNotes */
"use strict";

// A hidden slide has no font to measure.
window.MathJax = {
  chtml: { matchFontHeight: false },
  options: { menuOptions: { settings: { inTabOrder: false } } },
  startup: {
    // Nor does it fetch one, and a print does not wait. So fetch them all now.
    async pageReady() {
      await window.MathJax.startup.defaultPageReady();
      await Promise.allSettled([...document.fonts].map((font) => font.load()));
    },
  },
};

const CONTROLS = ".lml-demo :is(input, select)";
const [ESCAPE, UP, DOWN, Z] = [27, 38, 40, 90];

Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0,
  maxScale: 4,
  center: false,
  hash: true,
  slideNumber: "c/t",
  transition: "none",
  controls: matchMedia("(pointer: coarse)").matches,
  scrollActivationWidth: null,
  keyboard: {
    [UP]: () => nudge(+1),
    [DOWN]: () => nudge(-1),
    [Z]: () => share({ enlarged: document.body.classList.toggle("enlarged") }),
    [ESCAPE]: () => Reveal.toggleOverview(false), // otherwise it only leaves full screen
  },
  plugins: [RevealNotes],
});

// The keys mean the same whatever was clicked last. Up and Down move a demo. Tab, and Enter or
// Space on a button or a list, do what they do on any page. All others belong to the deck.
addEventListener(
  "keydown",
  (event) => {
    const control = event.target.closest?.(".lml-demo :is(input, select, button)");
    if (!control || /^(Tab|Shift)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
    const own = { INPUT: /^Arrow(Up|Down)$/, SELECT: /^(Arrow(Up|Down)| |Enter)$/, BUTTON: /^( |Enter)$/ };
    if (own[control.tagName].test(event.key)) return event.stopPropagation();
    if (!/^F\d/.test(event.key)) event.preventDefault();
    control.blur(); // reveal.js takes no keys while a control has the focus
  },
  { capture: true },
);

let lastUsed = null;
addEventListener("focusin", ({ target }) => {
  lastUsed = target.closest(".lml-control")?.querySelector("input, select") ?? lastUsed;
});

/** Move the control that was used last, or else the first. Up raises a slider, and goes up a list. */
function nudge(up) {
  const controls = [...Reveal.getCurrentSlide().querySelectorAll(CONTROLS)];
  const control = controls.includes(lastUsed) ? lastUsed : controls[0];
  if (!control) return;
  const next = Number(control.value) + (control.options ? -up : up);
  if (!control.options || control.options[next]) move(control, next);
}

function move(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

Reveal.on("slidechanged", () => {
  document.activeElement.blur();
  document.body.classList.remove("enlarged");
});

// The speaker's view holds further copies of this page. Each tells the others what it has moved.
const copies = new BroadcastChannel(`lecture_ml ${location.pathname}`);
const isInSpeakersView = new URLSearchParams(location.search).has("receiver");
let following = false;

function share(news) {
  if (!following) copies.postMessage(news);
}

function shareControls(within) {
  share({ controls: [...within.querySelectorAll(CONTROLS)].map(({ id, value }) => [id, value]) });
}

addEventListener("lml-moved", ({ target }) => shareControls(target));
copies.onmessage = ({ data }) => {
  if (data.hasJoined && !isInSpeakersView) shareControls(document);
  if ("enlarged" in data) document.body.classList.toggle("enlarged", data.enlarged);
  following = true;
  for (const [id, value] of data.controls ?? []) {
    const control = document.getElementById(id);
    if (control && control.value !== value) move(control, value);
  }
  following = false;
};
if (isInSpeakersView) share({ hasJoined: true });
