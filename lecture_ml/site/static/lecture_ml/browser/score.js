// Shows how far the reader has come.

const MARKS = {
  "right": "✓",
  "not yet right": "✗",
  "not marked": "✎",
  "not checked": "✎",
  "not attempted": "○",
  "written": "✎",
};

/** An answer in words is never right or wrong. */
export const writtenState = (record) => (record?.source.trim() ? "written" : "not attempted");

/** Fill in the .lml-state badge inside `place`. */
export function showState(place, state) {
  const badge = place.querySelector(".lml-state");
  place.dataset.state = state;
  badge.dataset.mark = MARKS[state];
  badge.textContent = state;
}

/** Fill in the first bar and tally inside `place`, from the states of some exercises. */
export function showScore(place, states) {
  const right = states.filter((state) => state === "right").length;
  Object.assign(place.querySelector(".lml-score"), { max: states.length, value: right });
  place.querySelector(".lml-tally").textContent = `${right} of ${states.length} right`;
}
