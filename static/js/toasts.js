// Messages about what was saved, refused or is still on its way.
"use strict";

const Toasts = (() => {
  const SECONDS = 8;
  // Of those that are least in the way, the first is used.
  const LAYOUTS = ["", "high", "undo-first", "high undo-first"];
  const toasts = document.getElementById("toasts");
  const dialog = document.getElementById("dialog");

  let pinned = null;
  let timer;

  const passing = () => [...toasts.children].filter((box) => box !== pinned);
  const undoable = () => passing().filter((box) => box.querySelector("form"));

  function make(words, look) {
    const box = Object.assign(document.createElement("div"), { className: `toast ${look}` });
    box.append(Object.assign(document.createElement("p"), { textContent: words }));
    return box;
  }

  function show(boxes, kept = []) {
    Taps.steadily(() => {
      for (const box of passing()) if (!kept.includes(box)) box.remove();
      toasts.prepend(...boxes);
      place();
      keepClear();
    });
    htmx.process(toasts);
    dismissLater();
  }

  const say = (words, look = "") => show([make(words, look)]);

  // The server's answer to a write at `path`. If the same button has just worked, that stays true
  // and can still be undone, so a refusal goes beside it.
  function answer(html, path) {
    const boxes = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(".toast")];
    const isRefusal = (box) => box.matches(".refused");
    for (const box of boxes) box.dataset.path = path;
    const successes = passing().filter((box) => box.dataset.path === path && !isRefusal(box));
    show(boxes, boxes.some(isRefusal) ? successes : []);
  }

  // A toast that outlasts all others, until `unpin`. `buttons` is { label: what it does }.
  function pin(words, buttons) {
    unpin();
    pinned = make(words, "unsaved");
    for (const [textContent, onclick] of Object.entries(buttons)) {
      pinned.append(Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
    }
    show([pinned]);
  }

  function unpin() {
    if (pinned) Taps.steadily(() => pinned.remove());
    pinned = null;
  }

  function dismiss() {
    if (passing().length) Taps.steadily(() => passing().forEach((box) => box.remove()));
  }

  function dismissLater() {
    clearTimeout(timer);
    timer = setTimeout(() => (toasts.matches(":focus-within") ? dismissLater() : dismiss()), SECONDS * 1000);
  }

  // An open dialog makes the rest of the page inert, so the toasts move into it. They go at its
  // head, where they neither cover its buttons nor move them from under a thumb.
  function place() {
    const parent = dialog.open && toasts.firstElementChild ? dialog : document.body;
    if (toasts.parentElement === parent) return;
    if (parent === dialog) dialog.prepend(toasts);
    else parent.append(toasts);
  }

  function keepClear() {
    const costs = LAYOUTS.map((layout) => {
      toasts.className = layout;
      return obstruction();
    });
    toasts.className = LAYOUTS[costs.indexOf(Math.min(...costs))];
  }

  // Worst is to cover the button just tapped, then to put an Undo where any control was.
  function obstruction() {
    const whole = toasts.getBoundingClientRect();
    const undos = [...toasts.querySelectorAll("form")].map((undo) => undo.getBoundingClientRect());
    const tapped = Taps.underFinger();
    let total = 0;
    for (const control of document.querySelectorAll("#page :is(a, button, input, select, summary)")) {
      const box = control.getBoundingClientRect();
      if (!Taps.overlap(whole, box)) continue;
      total += control === tapped ? 1000 : control.matches(Taps.ACTING) ? 10 : 1;
      if (undos.some((undo) => Taps.overlap(undo, box))) total += 100;
    }
    return total;
  }

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target === dialog) document.body.append(toasts);
    if (detail.target !== toasts || !detail.shouldSwap) return;
    detail.shouldSwap = false;
    answer(detail.serverResponse, detail.requestConfig.path);
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest(".toast") && !target.closest("button, a")) dismiss();
  });

  document.addEventListener("missed", () => {
    show([make("That button moved just as you tapped, so nothing was done.", "refused")], undoable());
  });

  dialog.addEventListener("close", place);

  if (passing().length) {
    keepClear();
    dismissLater();
  }
  return { say, pin, unpin, dismiss, place };
})();
