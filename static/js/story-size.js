// Slight, usual or epic sets everyone's award without losing the rest of the sheet.
"use strict";

document.addEventListener("click", (event) => {
  const size = event.target.closest("[data-size]")?.dataset.size;
  if (!size) return;
  event.preventDefault();
  for (const field of document.querySelectorAll("[data-sized]")) {
    field.value = size;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
