// An answer's record is {source, checked, earlier}, and a version of it is {source, checked}.
// Nothing here drops a text that the reader wrote: what leaves the editor is set aside in `earlier`.

export const VERDICTS = ["right", "not yet right", "not marked", "not attempted"];

export const alike = (a, b) => a.trim() === b.trim();

/** Return the text, and its verdict if it has one. This is all that is trusted in a file. */
export function version({ source, checked }) {
  if (checked?.source !== source || !VERDICTS.includes(checked.state)) return { source };
  const { state, restsOn, watches } = checked;
  return { source, checked: { source, state, restsOn, watches } };
}

export function versionsIn(list) {
  const found = Array.isArray(list) ? list : [];
  return found.filter((item) => typeof item?.source === "string").map(version);
}

/** Return the record with these versions set aside too, leaving out copies and the starter. */
export function withAside(record, versions, starter) {
  const all = [...record.earlier, ...versions.map(version)];
  const earlier = all.filter(({ source }, i) => {
    const others = [starter, record.source, "", ...all.slice(i + 1).map((later) => later.source)];
    return !others.some((other) => alike(source, other));
  });
  return { ...record, earlier };
}

/** Return the record with another version in the editor, and the present one set aside. */
export function replaced(record, { source, checked }, starter) {
  return withAside({ source, checked, earlier: record.earlier }, [record], starter);
}
