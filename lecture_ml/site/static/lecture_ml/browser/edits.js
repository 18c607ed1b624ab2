// A chapter's stored edits: downloading them, and keeping those whose cell the book no longer has.

import { fetchNotebook, NOT_FETCHED, SAVED_FORMAT, saveAs } from "./notebook.js";
import { element, notice } from "./site.js";
import { EDITS, namesOn, readFrom } from "./store.js";
import { markSaved } from "./unsaved.js";

export const isEdited = (record) => Boolean(record) && record.source !== record.original;

/** Return the records of a chapter's edits, by name. */
export function editsOf(slug) {
  const names = namesOn(EDITS).filter((name) => name.startsWith(`${slug}/`));
  return Object.fromEntries(names.map((name) => [name, readFrom(EDITS, name)]));
}

/** Save the chapter's notebook with the reader's edits in it. A failure shows in `message`. */
export async function downloadChapter(page, cells, message) {
  const notebook = await fetchNotebook(page).catch(() => message.replaceChildren(notice(NOT_FETCHED)));
  if (!notebook) return;
  const slug = page.split("/").at(-1);
  const edits = editsOf(slug);
  // An editor's text counts, since storage may be full.
  for (const { name, editor } of cells.filter((cell) => isEdited(cell.editor?.edit))) {
    edits[name] = { ...editor.edit, format: EDITS.format };
  }
  const code = notebook.cells.filter(({ cell_type }) => cell_type === "code");
  const texts = code.map(({ source }) => [source].flat().join(""));
  for (const [name, { source, original }] of Object.entries(edits).filter(([, edit]) => isEdited(edit))) {
    const metadata = { lecture_ml: { edit: name } };
    const copies = code.filter((cell, i) => texts[i] === original);
    const cell = copies[name.split("-").at(-1)]; // a key ends with the number of earlier copies
    if (cell) Object.assign(cell, { source, metadata, outputs: [], execution_count: null });
    else notebook.cells.push({ cell_type: "raw", id: `edit-${notebook.cells.length}`, metadata, source });
  }
  notebook.metadata.lecture_ml = { saved: { format: SAVED_FORMAT, page, edits } };
  saveAs(`${slug}.ipynb`, notebook);
  markSaved(Object.keys(edits).map((name) => EDITS.prefix + name));
}

/** A new version of the book may have changed a cell. Show the reader's edit at the chapter's top. */
export function showStranded(slug, cells) {
  const stranded = Object.entries(editsOf(slug))
    .filter(([name, edit]) => isEdited(edit) && !cells.some((cell) => cell.name === name))
    .map(([, { source }]) => element("pre", { tabIndex: 0 }, source));
  if (stranded.length === 0) return;
  const words = "The book has changed some code that you edited. Your version is kept here.";
  const fold = element("details", { className: "lml-notice" }, element("summary", {}, words), ...stranded);
  document.querySelector(".bd-article h1").after(fold);
}
