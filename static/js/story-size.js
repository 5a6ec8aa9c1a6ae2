// Slight, usual or epic sets everyone's award without losing the rest of the sheet.
"use strict";

{
  const sized = () => [...document.querySelectorAll("[data-sized]")];

  const markSize = () => {
    for (const link of document.querySelectorAll("[data-size]")) {
      link.ariaCurrent = sized().every((field) => field.value === link.dataset.size);
    }
  };

  document.addEventListener("click", (event) => {
    const size = event.target.closest("[data-size]")?.dataset.size;
    if (!size) return;
    event.preventDefault();
    for (const field of sized()) {
      field.value = size;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  document.addEventListener("input", markSize);
  document.addEventListener("reset", () => setTimeout(markSize));
  document.addEventListener("htmx:afterSettle", markSize);
  document.addEventListener("DOMContentLoaded", markSize);
}
