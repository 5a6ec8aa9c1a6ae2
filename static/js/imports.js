// Each answer redraws the preview, which would scroll a wide grid back to its first column.
let scrolled = 0;
const grid = () => document.querySelector("#reading .scroll");

document.addEventListener("htmx:beforeSwap", () => {
  scrolled = grid()?.scrollLeft ?? 0;
});
document.addEventListener("htmx:afterSwap", () => {
  grid()?.scrollTo(scrolled, 0);
});
