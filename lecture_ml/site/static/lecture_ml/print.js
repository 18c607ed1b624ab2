// Gets a page ready for paper, where print.css cannot.
"use strict";

// Note how many ems each formula and table needs. From that, print.css finds a size that fits.
function measureWideThings() {
  const wide = [...document.querySelectorAll(".bd-article :is(div.math mjx-math, table)")];
  const widths = wide.map((element) => element.style.width);
  for (const element of wide) element.style.width = "min-content";
  const ems = wide.map((element) => element.scrollWidth / parseFloat(getComputedStyle(element).fontSize));
  wide.forEach((element, i) => {
    element.style.width = widths[i];
    element.style.setProperty("--lml-ems", Math.max(1, ems[i]));
  });
}

function fetchPictures() {
  const images = [...document.querySelectorAll(".bd-article img")];
  for (const image of images) image.loading = "eager";
  return Promise.allSettled(images.map((image) => image.decode()));
}

// A narrow window shows narrow pictures. Paper is wider, so the browser would change to the wide
// ones in the middle of printing, and then lose its count of the pages. Keep those that we have.
function keepPictures() {
  for (const source of document.querySelectorAll(".bd-article picture source")) {
    const { media } = source;
    if (!matchMedia(media).matches) continue;
    source.media = "all";
    window.addEventListener("afterprint", () => (source.media = media), { once: true });
  }
}

// The theme's dark colours, and those of its code, hang on this one attribute.
function turnLight() {
  const { dataset } = document.documentElement;
  if (dataset.theme !== "dark") return;
  dataset.theme = "light";
  window.addEventListener("afterprint", () => (dataset.theme = "dark"), { once: true });
}

window.addEventListener("beforeprint", () => {
  measureWideThings();
  keepPictures();
  fetchPictures();
  turnLight();
});

// The theme's ".pdf" button calls this. Unlike the browser's own menu, it would wait for nothing.
const printAtOnce = window.print.bind(window);
window.print = async () => {
  document.documentElement.style.cursor = "progress";
  await Promise.allSettled([fetchPictures(), window.MathJax?.startup?.promise]);
  await document.fonts.ready;
  document.documentElement.style.cursor = "";
  printAtOnce();
};
