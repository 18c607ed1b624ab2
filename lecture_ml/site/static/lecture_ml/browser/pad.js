// A square to draw in, by pointer or by keyboard. Points run from 0 to 1, with y downwards.

const STEP = 0.05;
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const inside = (value) => Math.min(1, Math.max(0, value));

export class Pad {
  strokes = [];
  pen = [0.5, 0.2];
  isDown = false;

  /** `changed()` hears of each finished stroke, and of each step that the keyboard draws. */
  constructor(canvas, changed) {
    Object.assign(this, { canvas, changed });
    const pointAt = ({ offsetX, offsetY }) => [offsetX, offsetY].map((at) => inside(at / canvas.clientWidth));
    const on = (type, act) => canvas.addEventListener(type, (event) => (act(event), this.draw()));
    on("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.pen = pointAt(event);
      this.lower();
    });
    on("pointermove", (event) => canvas.hasPointerCapture(event.pointerId) && this.move(pointAt(event)));
    on("lostpointercapture", () => ((this.isDown = false), changed()));
    on("keydown", (event) => this.press(event.key) && event.preventDefault());
    on("focus", () => {});
    on("blur", () => (this.isDown = false));
  }

  press(key) {
    if (key in MOVES) this.move(this.pen.map((value, axis) => inside(value + STEP * MOVES[key][axis])));
    else if (key !== " ") return false;
    else if (this.isDown) this.isDown = false;
    else this.lower();
    if (this.isDown) this.changed();
    return true;
  }

  lower() {
    this.isDown = true;
    this.strokes.push([this.pen]);
  }

  move(point) {
    this.pen = point;
    if (this.isDown) this.strokes.at(-1).push(point);
  }

  put(strokes) {
    Object.assign(this, { strokes, isDown: false });
    this.draw();
    this.changed();
  }

  draw() {
    const context = this.canvas.getContext("2d");
    context.reset();
    context.scale(this.canvas.width, this.canvas.height);
    Object.assign(context, { lineWidth: 0.07, lineCap: "round", lineJoin: "round", strokeStyle: "#222" });
    for (const stroke of this.strokes) {
      context.moveTo(stroke[0][0] + 0.001, stroke[0][1]); // so that a single point leaves a dot
      stroke.forEach((point) => context.lineTo(...point));
    }
    context.stroke();
    if (!this.canvas.matches(":focus-visible")) return;
    Object.assign(context, { lineWidth: 0.012, strokeStyle: "#d55e00", fillStyle: "#d55e00" });
    context.beginPath();
    context.arc(...this.pen, 0.025, 0, 2 * Math.PI);
    context[this.isDown ? "fill" : "stroke"]();
  }
}
