// Puts a fresh page on the TV, makes it fit, and marks what has changed. Chromium 76 must run it.
"use strict";

const Drawing = (() => {
  const MARK_SECONDS = 6;
  const STEP = 0.95;
  const STEPS_BEFORE_TIGHT = 3;
  const MOST_STEPS = 20;
  const changedAt = new Map();

  const screen = () => document.getElementById("screen");
  const all = (selector) => Array.from(screen().querySelectorAll(selector));
  const marks = () => new Map(all("[data-mark]").map((part) => [part.id, part.dataset.mark]));
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

  function shrink(box, steps) {
    box.style.fontSize = "";
    let size = parseFloat(getComputedStyle(box).fontSize);
    for (let step = 0; step < steps && isCramped(box); step++) box.style.fontSize = `${(size *= STEP)}px`;
  }

  // A card's overflow does not count its own padding, so a table is measured against that too.
  function isCramped(box) {
    const table = box.querySelector("table");
    const room = box.clientWidth - 2 * parseFloat(getComputedStyle(box).paddingLeft);
    return overflows(box) || (table !== null && table.offsetWidth > room + 1);
  }

  // Nobody is there to scroll.
  function fit() {
    for (const box of all("[data-fit]")) {
      box.classList.remove("tight");
      shrink(box, STEPS_BEFORE_TIGHT);
      if (!isCramped(box)) continue;
      box.classList.add("tight");
      shrink(box, MOST_STEPS);
    }
  }

  function showMarks() {
    for (const part of all("[data-mark]")) {
      part.classList.toggle("changed", Date.now() - changedAt.get(part.id) < MARK_SECONDS * 1000);
    }
  }

  function show(fresh) {
    const before = marks();
    screen().replaceWith(fresh);
    for (const [id, mark] of marks()) if (before.get(id) !== mark) changedAt.set(id, Date.now());
    fit();
    showMarks();
    setTimeout(showMarks, MARK_SECONDS * 1000 + 100);
  }

  function clear() {
    screen().textContent = "";
  }

  fit();
  document.fonts.ready.then(fit);
  addEventListener("resize", fit);
  return { show, clear, revision: () => Number(screen().dataset.revision) };
})();
