// The live demo of chapter 29: two networks read a drawing.

import { caption, chanceTable, percent } from "./chances.js";
import { Pad } from "./pad.js";
import { element } from "./site.js";

const SIDE = 28;

export function connect(form, changed) {
  const { example, centred, clear } = form.elements;
  const pad = new Pad(form.querySelector("canvas"), changed);
  example.addEventListener("change", () => pad.put(JSON.parse(example.value)));
  centred.addEventListener("change", changed);
  clear.addEventListener("click", () => ((example.selectedIndex = 0), pad.put([])));
  return () => (pad.strokes.length > 0 ? { strokes: pad.strokes, centred: centred.checked } : null);
}

function picture(pixels) {
  const ariaLabel = "Your drawing, as 28 by 28 pixels";
  const canvas = element("canvas", { width: SIDE, height: SIDE, role: "img", ariaLabel });
  const ink = Uint8ClampedArray.from(pixels.flatMap((value) => [0, 0, 0, 255 * value]));
  canvas.getContext("2d").putImageData(new ImageData(ink, SIDE), 0, 0);
  return canvas;
}

function reading(chances) {
  const best = Math.max(...chances);
  return [element("b", {}, String(chances.indexOf(best))), ` (${percent(best)})`];
}

export function describe(reply) {
  if (reply === null) return [element("p", {}, "Draw a digit, and both networks will read it.")];
  const [dense, convolutional] = reply.chances;
  const rows = dense.map((chance, digit) => [String(digit), chance, convolutional[digit]]);
  const first = ["The dense network reads ", ...reading(dense)];
  return [
    element("p", {}, ...first, ". The convolutional network reads ", ...reading(convolutional), "."),
    element(
      "div",
      { className: "lml-reading" },
      element("div", {}, picture(reply.pixels), caption("What both networks see")),
      chanceTable(["Digit", "Dense", "Convolutional"], rows),
    ),
  ];
}
