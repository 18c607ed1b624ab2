// Brings the questions to life. It runs in a block of its own, once for each quiz on the page.
// It keeps nothing. A page that does so listens for "quiz-answer", and may send "quiz-restore" to a
// form, or "quiz-added" to the document.
/* global readAnswer */

// For each kind of question, the reply that an answer earns.
const judges = {
  choice: (form, replies, button) => replies[button.value],
  words: (form, replies) => replies[0],
  number(form, replies) {
    const field = form.querySelector("input");
    const { value, advice } = readAnswer(field.value, JSON.parse(field.dataset.form));
    if (advice) return Object.assign(form.querySelector(".quiz-unread"), { textContent: advice });
    const near = (reply) => Math.abs(reply.dataset.value - value) <= Number(field.dataset.margin);
    return replies.find(near) ?? form.querySelector("[data-otherwise]");
  },
};

const wake = (form) => {
  form.dataset.ready = "";
  const replies = [...form.querySelector(".quiz-replies").children];
  const options = [...form.querySelectorAll(".quiz-option")];
  const field = form.querySelector("input, textarea");
  const showOnly = (shown) => replies.forEach((reply) => (reply.hidden = reply !== shown));
  const respond = (button) => {
    const reply = judges[form.dataset.kind](form, replies, button);
    showOnly(reply);
    form.dataset.verdict = reply.dataset.verdict ?? "";
    for (const option of options) option.ariaPressed = option === button;
    return reply;
  };

  for (const left = [...options]; left.length; ) {
    options[0].parentElement.append(...left.splice(Math.floor(Math.random() * left.length), 1));
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const reply = respond(event.submitter);
    if (reply.matches(".quiz-unread")) return;
    const answer = field ? field.value : event.submitter.dataset.answer;
    const detail = { answer, verdict: reply.dataset.verdict };
    form.dispatchEvent(new CustomEvent("quiz-answer", { bubbles: true, detail }));
  });
  form.addEventListener("quiz-restore", ({ detail: answer }) => {
    const chosen = options.find((option) => option.dataset.answer === answer);
    if (field) field.value = answer;
    if (field || chosen) respond(chosen);
  });
  // A verdict belongs to the number that earned it.
  form.querySelector("input")?.addEventListener("input", () => showOnly(null));
  // On a slide, these keys would also turn the page.
  form.addEventListener("keydown", (event) => {
    if (event.key === " " || event.key === "Enter") event.stopPropagation();
  });
};

const wakeAll = () => document.querySelectorAll(".quiz-question:not([data-ready])").forEach(wake);
document.addEventListener("quiz-added", wakeAll);
wakeAll();
