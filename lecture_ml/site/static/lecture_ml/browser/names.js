// Which names a text of Python sets and needs, told roughly and without Python.

const words = (text) => text.match(/(?<![\w.])[A-Za-z_]\w*/g) ?? [];
const codeAlone = (source) => source.replace(/#.*|"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*'/g, "");

export function namesSet(source, margin) {
  const line = `^${margin}(?:(?:def|class) +(\\w+)|(?:from \\S+ )?import (.*)|(\\w[\\w, ]*)=(?!=))`;
  const found = [...codeAlone(source).matchAll(new RegExp(line, "gm"))];
  return new Set(found.flatMap((match) => words(match.slice(1).join(" "))));
}

export function namesNeeded(source) {
  const code = codeAlone(source);
  const local = code.match(/\bdef \w+\([^)]*|\bfor [\w, ()]+? in\b|\blambda [^:]*|\w+=(?!=)/g) ?? [];
  const own = new Set(["np", ...namesSet(source, "[ \\t]*"), ...local.flatMap(words)]);
  return new Set(words(code).filter((word) => !own.has(word)));
}

/** Whether the text may give a value to one of these names. */
export function setsAny(source, names) {
  const set = namesSet(source, "");
  return /^from \S+ import \*/m.test(source) || names.some((name) => set.has(name));
}
