// Brings the questions to life. It runs in a block of its own, once for each quiz on the page.

// Returns the number that the reader means, or a sentence that says why it cannot be read.
const readNumber = (typed, percent) => {
  const text = typed.normalize("NFKC").replace(/[−–—]/g, "-").replace("⁄", "/").trim();
  const plain = text.replace(/(\d)[ '’](?=\d{3}(?![\d/]))/g, "$1").replace(/\s*([-+/%])\s*/g, "$1");
  const decimal = String.raw`[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?`;
  const parts = plain.match(new RegExp(`^(${decimal})(?:/(${decimal}))?(%)?$`, "i"));
  const help = "Type one number, such as 12, −0.5 or 2/3.";
  if (!parts || /[²³¹⁰-⁹]|\d[¼-¾⅐-⅞]/.test(typed)) return help;
  const [, top, bottom = "1", sign] = parts;
  const unclear = [top, bottom].find((part) => /^[-+]?[1-9]\d{0,2},\d{3}$/.test(part));
  if (unclear) {
    return `Do you mean ${unclear.replace(",", "")} or ${unclear.replace(",", ".")}? Type it that way.`;
  }
  const value = Number(top.replace(",", ".")) / Number(bottom.replace(",", "."));
  return Number.isFinite(value) ? value * (sign ? percent : 1) : help;
};

// For each kind of question, the reply that an answer earns.
const judges = {
  choice: (form, replies, button) => replies[button.value],
  words: (form, replies) => replies[0],
  number(form, replies) {
    const field = form.querySelector("input");
    const value = readNumber(field.value, Number(field.dataset.percent));
    if (typeof value === "string") {
      return Object.assign(form.querySelector(".quiz-unread"), { textContent: value });
    }
    const near = (reply) => Math.abs(reply.dataset.value - value) <= Number(field.dataset.margin);
    return replies.find(near) ?? form.querySelector("[data-otherwise]");
  },
};

for (const form of document.querySelectorAll(".quiz-question:not([data-ready])")) {
  form.dataset.ready = "";
  const replies = [...form.querySelector(".quiz-replies").children];
  const options = [...form.querySelectorAll(".quiz-option")];
  const showOnly = (shown) => replies.forEach((reply) => (reply.hidden = reply !== shown));

  for (const left = [...options]; left.length; ) {
    options[0].parentElement.append(...left.splice(Math.floor(Math.random() * left.length), 1));
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const reply = judges[form.dataset.kind](form, replies, event.submitter);
    showOnly(reply);
    form.dataset.verdict = reply.dataset.verdict ?? "";
    for (const option of options) option.ariaPressed = option === event.submitter;
  });
  // A verdict belongs to the number that earned it.
  form.querySelector("input")?.addEventListener("input", () => showOnly(null));
  // On a slide, these keys would also turn the page.
  form.addEventListener("keydown", (event) => {
    if (event.key === " " || event.key === "Enter") event.stopPropagation();
  });
}
