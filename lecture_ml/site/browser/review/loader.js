// Inlined in a chapter's page. It loads the code that remembers quiz answers only when there is one.
if (location.protocol !== "file:") {
  const { module, chapter } = document.currentScript.dataset;
  const quizzes = () => import(new URL(module, location.href));
  addEventListener("quiz-answer", async ({ target, detail }) => (await quizzes()).keep(target, detail));
  addEventListener("DOMContentLoaded", async () => {
    let keys;
    try {
      keys = Object.keys(localStorage);
    } catch {
      return; // the reader has forbidden storage
    }
    if (keys.some((key) => key.startsWith(`lecture_ml:quiz:${chapter}/`))) (await quizzes()).restore();
  });
}
