// Inlined at the end of a chapter. It makes the Edit buttons, and loads nothing until one is
// pressed, or unless the reader has edited this chapter before.
{
  const { folder, page } = document.currentScript.dataset;
  const address = (name) => new URL(`${folder.replace(/\/?$/, "/")}${name}`, location.href);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const style = (name) =>
    new Promise((onload, onerror) => {
      document.head.append(make("link", { rel: "stylesheet", href: address(name), onload, onerror }));
    });
  let styles;
  const load = async (name) => {
    styles ??= Promise.all(["browser.css", "chapter.css", "live.css"].map(style));
    return (await Promise.all([import(address(name)), styles]))[0];
  };
  const trouble = make("p", {
    role: "alert",
    textContent:
      location.protocol === "file:"
        ? "This page was opened from the disk, where it cannot run Python. In the site's folder, run " +
          "python -m http.server --bind 127.0.0.1, and then open http://127.0.0.1:8000."
        : "This could not start. Check your connection, and reload the page.",
  });
  const onClick = (button, module, what) =>
    button.addEventListener("click", async () => {
      try {
        (await load(module)).open(what);
      } catch {
        button.parentElement.before(trouble);
      }
    });

  document.querySelectorAll(".cell[id^=lml-cell-]").forEach((cell, i) => {
    const ariaLabel = `Edit code cell ${i + 1}`;
    cell.prepend(make("button", { type: "button", className: "lml-edit", textContent: "Edit", ariaLabel }));
    onClick(cell.firstChild, "chapter.js", cell);
  });
  for (const demo of document.querySelectorAll(".lml-live")) {
    onClick(demo.querySelector(".lml-start"), "live.js", demo);
  }
  try {
    const prefix = `lecture_ml:edit:${page.split("/").at(-1)}/`;
    if (Object.keys(localStorage).some((key) => key.startsWith(prefix))) load("chapter.js");
  } catch {
    // The reader has forbidden storage.
  }
}
