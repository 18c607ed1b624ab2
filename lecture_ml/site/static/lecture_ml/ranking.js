// Finds the entries of the search index that answer a query, best first.
/* global Stemmer, stopwords */
/* exported rank */
"use strict";

const FORMULA = /(\\\(.*?\\\))/;
const WORD = /((?:\bk-(?=nn\b|means\b))?[\p{L}\p{N}_]+)/iu; // kNN and k-NN are one word
const stemmer = new Stemmer();
const stems = new Map();

/** What is left of a word without its case, accents, ending, and British or American spelling. */
function stemOf(word) {
  if (!stems.has(word)) {
    const plain = word.toLowerCase().normalize("NFD").replace(/[\p{M}-]/gu, "");
    const american = plain.replace(/(?<=\w{3})our/, "or").replace(/(?<=\w{3})is(?=e|ing|at)/, "iz");
    stems.set(word, stemmer.stemWord(american.replace(/tre(?=s?$)/, "ter")));
  }
  return stems.get(word);
}

const between = (text, pattern, side) => text.split(pattern).filter((_, i) => i % 2 === side);
// A formula is not searched, unless it is a name that people type without its subscript, as "L1".
const withNames = (text) => text.replace(/\\\((?:L|\\ell)_\{?(\d)\}?\\\)/g, "L$1");
const wordsOf = (text) => between(between(withNames(text), FORMULA, 0).join(" "), WORD, 1);
const stemsOf = (text) => wordsOf(text).map(stemOf);
const holds = (stems, phrase) => `,${stems},`.includes(`,${phrase},`);

/** What a class or function is about: the words within its name, and its opening sentence. */
function subjectsOf({ title, sections }) {
  const words = title.replaceAll("_", " ").replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ");
  return [stemsOf(words), stemsOf(sections[0][2].split(/\.\s|\n/)[0])];
}

/** The subjects that a chapter's title lists: "22. Bias, variance and regularisation" has three. */
const topicsOf = (title) => (title.match(/^\d+\. (.*)/)?.[1].split(/, | and /) ?? []).map(stemsOf);

/** The ways to name a term of the glossary: in full, by its initials, or by a name that it gives. */
function namesOf({ title, sections }) {
  const term = title.replace(/ \(.*\)/, "");
  const initials = term.split(/[\s–-]+/).map((word) => word[0]).join("");
  const aliases = /([\w-]+) for short|also called (?:an? |the )?([\w -]+)/g;
  const abbreviations = /(?:\(|, or )([A-Z]{2,})[),.]|([A-Z]{2,}) stands for/g;
  const found = [aliases, abbreviations].flatMap((pattern) => [...sections[0][2].matchAll(pattern)]);
  const others = found.map((match) => match[1] ?? match[2]);
  const symbols = withNames(sections[0][2]).match(/\bL\d\b/g) ?? [];
  return [term, initials.length > 2 ? initials : term, ...others, ...symbols].map(stemsOf);
}

/** Return the hits, each with its entry and best section, and the test for a word that matches. */
function rank(index, typed) {
  const query = typed.replace(/\bk +(?=nn\b|means\b)/gi, "k-");
  const all = [...new Set(stemsOf(query))];
  const telling = all.filter((stem) => !stopwords.map(stemOf).includes(stem));
  const wanted = telling.length ? telling : all;
  const texts = index.map((entry) => entry.sections.map(([, ...parts]) => parts.map(stemsOf)));
  // A word that the book lacks may be the beginning of one that it has.
  const known = new Set(texts.flat(3));
  const fits = (stem, want) => stem === want || (!known.has(want) && stem.startsWith(want));
  const count = (found, want) => found.filter((stem) => fits(stem, want)).length;
  const weigh = (heading, body) =>
    wanted.map((want) => Math.log1p(count(body, want)) + (count(heading, want) ? 3 : 0));
  const sum = (weights) => weights.reduce((a, b) => a + b, 0) / wanted.length;
  const phrases = (found) => Math.log1p(found.join().split(all.join()).length - 1);
  const isQuery = (found) => found.join() === stemsOf(query).join();
  const terms = index.filter((entry) => entry.taughtIn && namesOf(entry).some(isQuery));
  const ways = [all, ...terms.flatMap(namesOf)]; // so "SVM" also seeks "support vector machine"
  const isSought = (found) => ways.some((way) => holds(found, way));

  const hits = index.flatMap((entry, i) => {
    const title = stemsOf(entry.title);
    const body = texts[i].flat(2);
    const weights = weigh(entry.page ? title : [], [...title, ...body]);
    const taught = terms.some((term) => term.taughtIn.includes(entry.url));
    const named = terms.includes(entry) || (!entry.page && title.join() === all.join());
    const [inName, inOpening] = entry.page || entry.taughtIn ? [] : subjectsOf(entry).map(isSought);
    if (!wanted.length || !(taught || named || inName || inOpening || weights.every(Boolean))) return [];
    const scores = texts[i].map(([heading, text]) => sum(weigh(heading, text)) + phrases(text));
    const isSubject = wanted.every((want) => count(title, want));
    const isAbout = taught && terms.some((term) => title.join().includes(stemsOf(term.title).slice(-2)));
    const section = isSubject || isAbout ? 0 : scores.indexOf(Math.max(...scores));
    // First a chapter named for it, then one that teaches it, its definition, and the code for it.
    const reasons = [topicsOf(entry.title).some(isQuery), taught, named, inName, inOpening];
    const standing = [400, 200, 100, 50, 25][reasons.findIndex(Boolean)] ?? 0;
    return [{ entry, section, score: standing + sum(weights) + phrases(body) }];
  });
  const matches = (word) => wanted.some((want) => fits(stemOf(word), want));
  return { hits: hits.sort((a, b) => b.score - a.score), matches };
}
