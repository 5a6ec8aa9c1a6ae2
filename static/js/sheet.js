// An award sheet's live totals, and its draft, which waits on this device until the sheet is posted.
"use strict";

(() => {
  const form = document.querySelector("[data-sheet]");
  const draftKey = `sheet:${form.dataset.sheet}`;
  const notice = form.querySelector("[data-draft]");
  const fields = () => [...form.querySelectorAll("select, input[type=checkbox], input[type=number]")];
  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
  const figure = (number) => number.toLocaleString("en").replace("-", "−");

  function addUp() {
    let sum = 0;
    for (const row of form.querySelectorAll("tr[data-balance]")) {
      const marks = [...row.querySelectorAll("[data-worth]")];
      const total = marks.reduce((points, mark) => points + Number(valueOf(mark)) * mark.dataset.worth, 0);
      const before = row.dataset.balance - row.dataset.posted;
      const most = Math.max(row.dataset.cap ?? Infinity, row.dataset.balance);
      row.querySelector(".total").textContent = (total < 0 ? "" : "+") + figure(total);
      row.querySelector(".balance b").textContent = figure(Math.min(before + total, most));
      if (row.closest("[data-main]")) sum += total;
    }
    const words = sum > 0 ? `${figure(sum)} point${sum === 1 ? "" : "s"}` : "the awards";
    form.querySelector("[data-sum]")?.replaceChildren(words);
  }

  function say(words) {
    if (!notice) return;
    notice.hidden = !words;
    notice.firstElementChild.textContent = words;
  }

  // A browser may refuse storage. The sheet then works without a draft.
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      say("");
    }
  }

  form.addEventListener("input", () => {
    addUp();
    withStorage((storage) => {
      const values = Object.fromEntries(fields().map((field) => [field.name, valueOf(field)]));
      storage.setItem(draftKey, JSON.stringify({ lines: form.dataset.lines, values }));
      say("Draft saved");
    });
  });

  form.addEventListener("reset", () => {
    withStorage((storage) => storage.removeItem(draftKey));
    say("");
    setTimeout(addUp);
  });

  withStorage((storage) => {
    const draft = JSON.parse(storage.getItem(draftKey));
    if (draft?.lines !== form.dataset.lines) return storage.removeItem(draftKey);
    for (const field of fields().filter(({ name }) => name in draft.values)) {
      if (valueOf(field) === draft.values[field.name]) continue;
      field[field.type === "checkbox" ? "checked" : "value"] = draft.values[field.name];
      field.closest("details")?.setAttribute("open", "");
      say("Draft restored");
    }
  });
  addUp();
})();
