// Says how far a long job has come. The server is asked only once an answer is overdue.
"use strict";

(() => {
  const PAUSE_MS = 1000;
  const QUIET_TRIES = 3;
  // A job begins only once its file has arrived.
  const TRIES_WITH_A_FILE = 120;

  let timer;
  let note = null;

  const hasFile = () => [...document.querySelectorAll("[type=file]")].some((field) => field.value);

  function show(words) {
    if (words && !note?.isConnected) {
      note = Object.assign(document.createElement("p"), { className: "job-progress", role: "status" });
      (Page.dialog.open ? Page.dialog : document.body).append(note);
    }
    if (words) note.textContent = words.endsWith("%") ? words : `${words}…`;
    else note?.remove();
  }

  function watch(tries) {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const { doing } = await fetch("/progress").then((answer) => answer.json()).catch(() => ({}));
      show(doing);
      if (doing || tries > 1) watch(doing ? 1 : tries - 1);
    }, PAUSE_MS);
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("a[download], a[data-download]")) watch(QUIET_TRIES);
  });
  // Leaving the page ends the timer, so only a slow link or form gets as far as asking.
  addEventListener("beforeunload", () => watch(hasFile() ? TRIES_WITH_A_FILE : QUIET_TRIES));
  document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    const overdue = setTimeout(watch, PAUSE_MS, QUIET_TRIES);
    xhr.addEventListener("loadend", () => clearTimeout(overdue));
  });
  addEventListener("pagehide", () => (clearTimeout(timer), show("")));
})();
