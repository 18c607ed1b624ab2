// What every page of the book needs beyond its theme.
/* exported saveSource */
"use strict";

// A wide equation, table or output scrolls sideways. Say so, and let the keyboard reach it.
function markScrollers() {
  const wide = "div.math, .cell_output .output, .pst-scrollable-table-container, pre, .lml-figure picture";
  const elements = [...document.querySelectorAll(`.bd-article :is(${wide})`)];
  const hidden = elements.map((element) => element.scrollWidth - element.clientWidth);
  elements.forEach((element, i) => {
    if (hidden[i] > 0) element.tabIndex = 0;
    element.classList.toggle("lml-scrolls", hidden[i] > 6); // any less hides no whole letter
  });
}

window.addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  markScrollers();
  await document.fonts.ready;
  markScrollers();
});
window.addEventListener("resize", markScrollers);
document.addEventListener("toggle", markScrollers, { capture: true }); // what was folded had no width

// On a phone the sidebars are drawers, which would go on covering the place that was chosen.
document.addEventListener("click", ({ target }) => {
  target.closest("dialog a[href]")?.closest("dialog").close();
});

// The download button saves the page's source. See downloads.py for why the disk needs a script.
function saveSource(download, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

for (const link of document.querySelectorAll(".dropdown-download-buttons a[href*='_sources/']")) {
  link.download = "";
  link.addEventListener("click", (event) => {
    if (location.protocol !== "file:" || event.defaultPrevented) return;
    event.preventDefault();
    document.head.append(Object.assign(document.createElement("script"), { src: `${link.href}.js` }));
  });
}
