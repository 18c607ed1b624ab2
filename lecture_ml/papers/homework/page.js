// The class's homework page. page.py says what `homework` holds, and sheet.py reads what is saved.
/* global readAnswer */

(async () => {
  const byId = (id) => document.getElementById(id);
  const homework = await unpack(byId("contents").textContent);
  const OPEN = `lecture_ml homework ${homework.salt}`; // under this name, a tab remembers who is working
  let student = null; // {identifier, stamp, boxes}, with a box for each problem's name
  let isSaved = false;

  async function unpack(text) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  }

  /** Use the browser's storage, which may be forbidden or full. */
  function stored(action) {
    try {
      return action();
    } catch {
      byId("no-draft").hidden = false;
      return null;
    }
  }

  // Finding the student, as identifiers.py does

  function tidy(text) {
    const plain = text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
    return plain.replace(/[‘’]/g, "'").replace(/[‐–—]/g, "-").replace(/^[#0]+(?=[0-9]+$)/, "");
  }

  async function placeOf(identifier) {
    if (!tidy(identifier)) return undefined;
    const [text, salt] = [tidy(identifier), homework.salt].map((each) => new TextEncoder().encode(each));
    const key = await crypto.subtle.importKey("raw", text, "PBKDF2", false, ["deriveBits"]);
    const how = { name: "PBKDF2", hash: "SHA-256", salt, iterations: homework.rounds };
    const bytes = new Uint8Array(await crypto.subtle.deriveBits(how, key, 64));
    return homework.places[[...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("")];
  }

  async function start() {
    const [identifier, repeated] = [byId("identifier").value.trim(), byId("repeated").value];
    const [place, said] = [await placeOf(identifier), byId("start-said")];
    const mustRepeat = /\d/.test(identifier) && tidy(repeated) !== tidy(identifier);
    said.textContent = "";
    if (place === undefined) {
      said.textContent =
        `${identifier ? `“${identifier}” is not on the list for this homework. ` : ""}` +
        `Type your ${byId("asked").textContent}, and check each character. ` +
        "If you joined the class late, ask your lecturer to add you.";
    } else if (mustRepeat) {
      if (repeated) said.textContent = "The two are not the same. Please check both of them.";
      byId("again").hidden = false;
      byId("repeated").focus();
    } else {
      show(identifier, place);
    }
  }

  function leave() {
    stored(() => sessionStorage.removeItem(OPEN));
    student = null;
    byId("problems").replaceChildren();
    byId("identifier").value = byId("repeated").value = byId("copy").value = "";
    byId("work").hidden = byId("again").hidden = true;
    byId("start").hidden = false;
    byId("identifier").focus();
  }

  // The problems

  const draftName = (name) => `${OPEN} ${student.stamp} ${name}`;

  // A phone shows no scroll bar, so a student could miss a table's last column.
  const widths = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const isCut = (each) => each.scrollWidth > each.clientWidth + 1;
      target.previousElementSibling.hidden = ![target, ...target.querySelectorAll("pre, div")].some(isCut);
    }
  });

  function show(identifier, place) {
    student = { identifier, stamp: homework.stamps[place], boxes: new Map() };
    isSaved = false;
    stored(() => sessionStorage.setItem(OPEN, identifier));
    byId("problems").replaceChildren(...homework.problems.map((each, i) => section(each, i + 1, place)));
    byId("who").querySelector("b").textContent = identifier;
    byId("save-said").textContent = byId("open-said").textContent = "";
    byId("start").hidden = byId("no-file").hidden = true;
    byId("work").hidden = false;
    byId("who").focus();
  }

  function section({ name, title, draws }, number, place) {
    const { task, form } = draws[place];
    const made = byId("problem").content.firstElementChild.cloneNode(true);
    const [input, hint] = [made.querySelector("input"), made.querySelector(":scope > .hint")];
    const [reading, replaced] = made.querySelectorAll(".said");
    const box = { number, form, input, reading, replaced };
    const label = made.querySelector("label");
    made.querySelector("h2").textContent = `${number}. ${title}`;
    made.querySelector(".task").innerHTML = task;
    widths.observe(made.querySelector(".task"));
    label.textContent = `Your answer to problem ${number}`;
    label.htmlFor = input.id = `answer-${number}`;
    hint.id = `hint-${number}`;
    hint.textContent = form.wanted;
    if (form.length) hint.append(" Each right one counts, so put 0 for any that you cannot find.");
    input.setAttribute("aria-describedby", hint.id);
    input.value = stored(() => localStorage.getItem(draftName(name))) ?? "";
    input.addEventListener("input", () => keep(name, box));
    input.addEventListener("change", () => tell(box, true));
    student.boxes.set(name, box);
    tell(box, true);
    return made;
  }

  function keep(name, box) {
    stored(() => localStorage.setItem(draftName(name), box.input.value));
    tell(box, false);
    if (isSaved) byId("save-said").textContent = "You have changed an answer. Save your answers again.";
    byId("no-file").hidden = true;
    isSaved = false;
  }

  /** Say how the answer was read. Advice becomes a warning when the student has finished typing. */
  function tell({ input, form, reading }, hasFinished) {
    const { value, advice } = readAnswer(input.value, form);
    const shown = (item) => (typeof item === "number" ? Number(item.toPrecision(10)) : item);
    reading.classList.toggle("warning", Boolean(advice) && hasFinished);
    if (!input.value.trim()) reading.textContent = "";
    else if (!advice) reading.textContent = `Read as: ${[value].flat().map(shown).join(" ; ") || "none"}`;
    else reading.textContent = `We cannot read this yet. ${advice}`;
  }

  // The file

  function save() {
    const { identifier, stamp, boxes } = student;
    const answers = Object.fromEntries([...boxes].map(([name, box]) => [name, box.input.value]));
    const about = { title: homework.title, identifier, stamp, saved: new Date().toISOString() };
    const text = JSON.stringify({ [homework.mark]: homework.format, ...about, answers }, null, 1);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    link.download = `${homework.title.slice(0, 60)} - ${identifier}.txt`.replace(/[/\\:*?"<>|]/g, "_");
    link.click();

    const isEmpty = (box) => !box.input.value.trim();
    const isUnreadable = (box) => !isEmpty(box) && readAnswer(box.input.value, box.form).advice;
    const listed = (words, test) => {
      const numbers = [...boxes.values()].filter(test).map((box) => box.number);
      const noun = numbers.length > 1 ? "problems" : "problem";
      return numbers.length ? ` ${words} ${noun} ${numbers.join(", ")}.` : "";
    };
    const gaps = listed("There is no answer to", isEmpty) + listed("We cannot read", isUnreadable);
    byId("save-said").textContent = `Look for “${link.download}” in your downloads, and hand it in.${gaps}`;
    byId("save-said").classList.toggle("warning", Boolean(gaps));
    byId("copy").value = text;
    byId("no-file").hidden = false;
    isSaved = true;
  }

  /** Fill in the answers from a file. Return what is wrong with the file, if anything. */
  async function openFile(file) {
    const sheet = await new Response(file.slice(0, 1e6)).json().catch(() => null);
    if (!sheet?.[homework.mark] || !sheet.answers) {
      return `“${file.name}” is damaged, or holds no answers. Choose the .txt file that you saved.`;
    }
    const place = homework.stamps.indexOf(sheet.stamp);
    if (place < 0) return `“${file.name}” holds the answers to another homework.`;
    if (student && student.stamp !== sheet.stamp) {
      return `“${file.name}” was saved for ${sheet.identifier}, not for ${student.identifier}.`;
    }
    if (!student) show(String(sheet.identifier), place);
    for (const [name, box] of student.boxes) {
      const [before, now] = [box.input.value, String(sheet.answers[name] ?? "")];
      if (!now.trim() || now === before) continue;
      box.replaced.textContent = before.trim() && `Before you opened the file, your answer was: ${before}`;
      box.input.value = now;
      keep(name, box);
      tell(box, true);
    }
    byId("who").focus();
    return "";
  }

  if (!crypto.subtle) return; // a page at an http:// address. The notice says to download it.
  for (const id of ["identifier", "repeated"]) {
    byId(id).addEventListener("keydown", (event) => event.key === "Enter" && start());
  }
  byId("show").addEventListener("click", start);
  byId("leave").addEventListener("click", leave);
  byId("save").addEventListener("click", save);
  byId("forget").addEventListener("click", () => {
    if (!isSaved) save(); // so that the only copy of the answers is never removed
    for (const name of student.boxes.keys()) stored(() => localStorage.removeItem(draftName(name)));
    leave();
  });
  byId("file").addEventListener("change", async ({ target }) => {
    if (target.files.length) byId("open-said").textContent = await openFile(target.files[0]);
    target.value = "";
  });
  addEventListener("storage", ({ key, newValue }) => {
    for (const [name, box] of student?.boxes ?? []) {
      if (key !== draftName(name)) continue; // another tab has changed this answer
      box.input.value = newValue ?? "";
      tell(box, true);
    }
  });
  addEventListener("beforeunload", (event) => {
    if (student && !isSaved && !byId("no-draft").hidden) event.preventDefault();
  });

  byId("not-running").hidden = true;
  byId("start").hidden = byId("open").hidden = false;
  const working = stored(() => sessionStorage.getItem(OPEN)) ?? "";
  const place = await placeOf(working);
  if (place !== undefined) show(working, place);
})();
