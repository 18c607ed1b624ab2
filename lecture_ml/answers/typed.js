// Reads an answer as a person types it. This is typed.py, step for step, for pages with no Python.
// It is a plain script that defines one name, so that a quiz or a single-file page can inline it.
/* exported readAnswer */

/** Return {value}, or {advice} if the text cannot be read. `form` is Python's Form.for_script(). */
const readAnswer = (() => {
  const MOST_CHARACTERS = 300;
  const DECIMAL = String.raw`[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?`;
  const NOTHING = /^(none|∅|[[({] *[\])}])$/;
  const QUOTES = /^["'`‘’“”„«»]+|["'`‘’“”„«»]+$/g;
  const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
  const GROUPS = /(?<![\d.,])\d{1,3}(?:[ '’]\d{3})+(?![\d/])|(?<=[.,])\d{3}(?: \d{3})* \d{1,3}(?![\d/])/g;

  class Unreadable extends Error {}

  function read(text, form) {
    if ([...text].length > MOST_CHARACTERS) throw new Unreadable(form.wanted);
    if (!form.many) return item(ungrouped(tidy(text)), form.sorts[0], form);
    if (!form.length && NOTHING.test(text.trim().toLowerCase())) return [];
    return split(tidy(text), form).map((part, i) => item(part, form.sorts[i] ?? form.sorts.at(-1), form));
  }

  function tidy(text) {
    return text
      .replace(INVISIBLE, "")
      .replace(/(?<=\p{Nd})(?=[²³¹⁰-⁹¼-¾⅐-⅞])/gu, "^")
      .normalize("NFKC")
      .replace(/[‐-―−]/g, "-")
      .replaceAll("⁄", "/")
      .replaceAll("٫", ".")
      .replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16)
      .trim()
      .replace(/\s+/g, " ")
      .replace(/ ?\/ ?/g, "/")
      .replaceAll(" %", "%")
      .replace(/\.$/, "")
      .replace(/(^|[,;([{] ?)([-+]) /g, "$1$2")
      .replace(/^[ ([{]+|[ )\]},;]+$/g, "");
  }

  const ungrouped = (text) => text.replace(GROUPS, (groups) => groups.replace(/\D/g, ""));

  function split(typed, form) {
    const text = typed.replace(/,? and /g, ", ");
    const gap = form.phrases ? " ?[,;] ?" : " ?[,;] ?| ";
    const everyComma = new RegExp(gap);
    const notBetweenDigits = new RegExp(String.raw`(?:(?<!\d)|(?!,\d))(?:${gap})`);
    if (!form.length) {
      const alone = !/[ ;]/.test(text);
      return text.split(form.whole || text.includes(".") || alone ? everyComma : notBetweenDigits);
    }
    for (const version of [text, ungrouped(text)]) {
      for (const separator of [everyComma, notBetweenDigits]) {
        const parts = version.split(separator);
        if (parts.length === form.length) return parts;
      }
    }
    throw new Unreadable(form.wanted);
  }

  function item(typed, sort, form) {
    let text = typed.replace(QUOTES, "");
    if (text && sort === (/\p{L}/u.test(text) ? "word" : "code")) return text;
    if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(,\d{3}|\.\d+)$/.test(text)) text = text.replaceAll(",", "");
    const found = text.match(new RegExp(`^(${DECIMAL})(?:/(${DECIMAL}))?(%)?$`, "i"));
    if (sort !== "number" || !found) throw new Unreadable(form.wanted);
    const [top, bottom] = [found[1], found[2] ?? "1"].map((part) => decimal(part, form));
    const value = top / bottom / (found[3] && !form.in_percent ? 100 : 1);
    if (!Number.isFinite(value)) throw new Unreadable(form.wanted);
    return value;
  }

  function decimal(text, form) {
    if (form.large && /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text)) {
      const [whole, fraction] = [text.replace(",", ""), text.replace(",", ".")];
      throw new Unreadable(`Do you mean ${whole} or ${fraction}? Type it that way.`);
    }
    return Number(text.replace(",", "."));
  }

  return (text, form) => {
    try {
      return { value: read(text, form) };
    } catch (error) {
      if (error instanceof Unreadable) return { advice: error.message };
      throw error;
    }
  };
})();
