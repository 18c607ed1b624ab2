// A chapter whose cells can be edited and run. It knows which outputs an edit has made stale.

import { CellEditor } from "./cell.js";
import { downloadChapter, editsOf, isEdited, showStranded } from "./edits.js";
import { Output } from "./output.js";
import { run } from "./python.js";
import * as store from "./store.js";

const { page } = document.querySelector("script[data-page]").dataset;
const slug = page.split("/").at(-1);
const cells = JSON.parse(document.getElementById("lml-cells").textContent).map((cell, number) => {
  const place = document.getElementById(`lml-cell-${number}`); // a cell that shows no code has none
  const output = place && new Output(place, () => open(place).run());
  return { ...cell, name: `${slug}/${cell.key}`, number, place, output, editor: null };
});
const visible = cells.filter(({ place }) => place !== null);
const texts = () => cells.map(({ editor, source }) => editor?.text ?? source);

/** Return the edits on which a cell's output depends, as text that can be compared. */
function basisOf(cell, sources) {
  const matters = ({ number, editor }) =>
    number === cell.number || cell.needs.includes(number) || editor?.affects.includes(cell.key);
  const edited = cells.filter(({ number, source }) => sources[number] !== source).filter(matters);
  return edited.map(({ number }) => JSON.stringify([number, sources[number]])).join("");
}

const chapter = {
  show() {
    const sources = texts();
    for (const cell of visible) {
      cell.editor?.show();
      cell.output.compare(basisOf(cell, sources), sources[cell.number] !== cell.source);
    }
  },

  /** Run a cell and show the outputs. Return the libraries that it `lacks`, and any cell that `failed`. */
  async run({ number }, signal, report) {
    const sources = texts();
    const { shown, needs } = await run("cells", { sources, cell: number }, signal, report, { open: true });
    for (const { editor, number: edited } of cells) {
      editor?.noteAffected(cells.filter((cell) => needs[cell.number].includes(edited)).map(({ key }) => key));
    }
    for (const cell of visible.filter((each) => each.number in shown)) {
      const result = shown[cell.number];
      if (cell.number === number || result.error || result.lacks.length === 0) {
        cell.output.put(result, basisOf(cell, sources));
      }
    }
    chapter.show();
    return { lacks: shown[number]?.lacks, failed: cells.find((cell) => shown[cell.number]?.error) };
  },

  download: (message) => downloadChapter(page, cells, message),
};

function editorOf(cell) {
  cell.editor ??= new CellEditor(cell, chapter);
  return cell.editor;
}

/** Turn a cell into an editor, with the focus in it. */
export function open(place) {
  const editor = editorOf(cells.find((cell) => cell.place === place));
  chapter.show();
  editor.area.focus({ preventScroll: true });
  editor.place.scrollIntoView({ block: "nearest" });
  return editor;
}

store.watch(() => {
  const edits = editsOf(slug);
  for (const cell of visible) {
    if (cell.editor || isEdited(edits[cell.name])) editorOf(cell).restore();
  }
  chapter.show();
});
showStranded(slug, visible);
