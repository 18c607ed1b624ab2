// Which of the reader's records have changed since they were last in a file.

import { namesOn, readFrom, readNote, WORK, writeNote } from "./store.js";

/** A short number that changes when the text does. */
function digest(text) {
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + character.codePointAt(0)) | 0;
  return hash;
}

function digests() {
  const ofShelf = (shelf) =>
    namesOn(shelf).map((name) => [shelf.prefix + name, digest(JSON.stringify(readFrom(shelf, name)))]);
  return Object.fromEntries(WORK.flatMap(ofShelf));
}

/** Return the keys of the records that no file holds as they now stand. */
export function unsaved() {
  const [now, then] = [digests(), readNote("saved")];
  return Object.keys(now).filter((key) => now[key] !== then[key]);
}

/** Note that a file holds the records with these keys. */
export function markSaved(keys) {
  const now = digests();
  writeNote("saved", Object.fromEntries(keys.map((key) => [key, now[key]])));
  dispatchEvent(new Event("lml-saved"));
}
