// Shows the frame that a demo's controls select. A plain script, not a module, so that the
// demos also work on pages opened straight from the disk.
"use strict";

function startDemo(root) {
  const { url, frames, texts } = JSON.parse(root.querySelector("script").textContent);
  const inputs = [...root.querySelectorAll("input, select")];
  const [image, source] = ["img", "source"].map((tag) => root.querySelector(tag));
  const caption = root.querySelector(".lml-caption");
  const positions = () => inputs.map((input) => Number(input.value));
  const frameAt = (at) => frames[at.reduce((index, p, i) => index * texts[i].length + p, 0)];
  const fetched = new Map();
  let latest = 0;

  /** Fetch a frame in the size that this screen shows. Resolves to its picture, or to null. */
  function load([file, , phone]) {
    const src = url + (source && matchMedia(source.media).matches ? phone : file);
    if (!fetched.has(src)) {
      const arrival = new Promise((resolve) => {
        const picture = Object.assign(new Image(), { fetchPriority: "high", src });
        picture.onload = () => resolve(picture);
        picture.onerror = () => {
          fetched.delete(src);
          resolve(null);
        };
      });
      fetched.set(src, arrival);
    }
    return fetched.get(src);
  }

  function nameValues() {
    inputs.forEach((input, i) => {
      if (input.type !== "range") return;
      input.setAttribute("aria-valuetext", texts[i][input.value]);
      input.nextElementSibling.textContent = texts[i][input.value];
    });
  }

  function preloadNeighbours() {
    const at = positions();
    at.forEach((p, i) => {
      for (const next of [p + 1, p - 1]) {
        if (next >= 0 && next < texts[i].length) load(frameAt(at.with(i, next)));
      }
    });
  }

  // Picture and caption change together, and a slow frame never replaces a later one.
  async function show() {
    const request = ++latest;
    const frame = frameAt(positions());
    nameValues();
    root.dispatchEvent(new CustomEvent("lml-moved", { bubbles: true })); // a deck listens for it
    root.dataset.waiting = "";
    const arrived = await load(frame);
    if (request !== latest) return;
    if (!arrived) {
      caption.textContent = "This picture did not load. Check the connection, and try again.";
      return;
    }
    delete root.dataset.waiting;
    if (source) source.srcset = url + frame[2];
    image.src = url + frame[0];
    // Where the sentence stands above the picture, a shorter one would make the picture jump.
    if (caption.offsetTop < image.offsetTop) caption.style.minHeight = `${caption.offsetHeight}px`;
    caption.textContent = frame[1];
    preloadNeighbours();
  }

  // The reader may have moved a control while this script was on its way.
  const [file, text] = frameAt(positions());
  if (image.getAttribute("src") === url + file && caption.textContent === text) nameValues();
  else show();
  root.addEventListener("input", show);
  root.addEventListener("focusin", preloadNeighbours, { once: true });
  for (const buttons of root.querySelectorAll(".lml-steps")) {
    const slider = buttons.parentElement.querySelector("input");
    const loadStep = (step) => load(frameAt(positions().with(inputs.indexOf(slider), step)));
    startSteps(buttons, slider, { show, loadStep, interval: Number(root.dataset.stepMs) });
  }
}

function startSteps(buttons, slider, { show, loadStep, interval }) {
  const play = buttons.querySelector("[data-play]");
  let run = null;

  function moveTo(position) {
    slider.value = position;
    return show();
  }

  function pause() {
    run = null;
    play.textContent = "Play";
  }

  // The counter waits for each picture, so a slow link slows the film and skips none of it.
  async function playOn() {
    const mine = (run = Symbol());
    play.textContent = "Pause";
    for (let step = slider.value === slider.max ? 0 : Number(slider.value) + 1; run === mine; step++) {
      const arrived = await loadStep(step);
      if (run !== mine) return;
      if (!arrived || step >= Number(slider.max)) pause();
      await moveTo(step);
      await new Promise((resolve) => setTimeout(resolve, interval));
    }
  }

  play.addEventListener("click", () => (run ? pause() : playOn()));
  slider.addEventListener("input", pause);
  for (const button of buttons.querySelectorAll("[data-move]")) {
    button.addEventListener("click", () => {
      pause();
      moveTo(Number(slider.value) + Number(button.dataset.move));
    });
  }
  for (const button of buttons.children) button.disabled = false;
}

document.querySelectorAll(".lml-demo").forEach(startDemo);
