// Shows the results on the search page. All is in the index, so it also works off the disk.
/* global SEARCH_INDEX, rank, wordsOf, FORMULA, WORD */
"use strict";

const MOST_HITS = 30;

function made(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** The text as nodes: formulas for MathJax to set, and the words that match marked. */
function marked(text, matches) {
  return text.split(FORMULA).flatMap((piece, i) => {
    if (i % 2) {
      const formula = made("span", { className: "math" }, piece);
      return wordsOf(piece).some(matches) ? made("mark", {}, formula) : formula;
    }
    return piece.split(WORD).map((word, j) => (j % 2 && matches(word) ? made("mark", {}, word) : word));
  });
}

/** The sentence that holds most of the words sought. It is whole, so no formula is cut. */
function excerpt(text, matches) {
  const sentences = text.split(/\n|(?<=[.?!]) (?=[A-Z])(?![^(]*\\\))/).map((s) => marked(s, matches));
  const marks = (nodes) => nodes.filter((node) => node.localName === "mark");
  const found = sentences.map((nodes) => new Set(marks(nodes).map((mark) => mark.textContent)).size);
  return sentences[found.indexOf(Math.max(...found))];
}

function result({ entry, section }, matches) {
  const [anchor, heading, text] = entry.sections[section];
  const place = entry.page ? "" : entry.taughtIn ? "Glossary › " : "Reference › ";
  const title = place + entry.title + (section ? ` › ${heading}` : "");
  const href = entry.url + (section ? `#${anchor}` : "");
  const link = made("a", { href }, ...marked(title, () => false));
  return made("li", {}, link, made("p", {}, ...excerpt(text, matches)));
}

const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
const field = document.querySelector(".bd-search-container input");
field.value = query;
if (query) {
  const { hits, matches } = rank(SEARCH_INDEX, query);
  const [status, list] = document.getElementById("search-results").children;
  list.append(...hits.slice(0, MOST_HITS).map((hit) => result(hit, matches)));
  const shown = hits.length > MOST_HITS ? `, of which the best ${MOST_HITS} are shown` : "";
  status.textContent = hits.length
    ? `Found in ${hits.length} ${hits.length === 1 ? "place" : "places"}${shown}.`
    : "Nothing was found. Check the spelling, or try fewer words.";
} else field.focus();
