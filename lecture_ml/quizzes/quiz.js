// Brings the questions to life. It runs in a block of its own, once for each quiz on the page.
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
