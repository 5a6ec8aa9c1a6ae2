// Shows a counter's taps at once, until a refresh brings the server's own count.
//
// A form's `data-counter` is the id of its count, and `data-step` what a tap adds. The count has its
// number in `data-count`. It is drawn as its boxes, which start again when full, or else worded by
// `data-one` and `data-many`, where # stands for the number. A count that draws itself some other way
// cancels the event "counted".
"use strict";

const Counters = (() => {
  const TAKING_BACK_MS = 1500;
  // By the id of each count, how many of its taps the server has yet to answer.
  const unanswered = new Map();

  function draw(count, number) {
    const { one, many = "#" } = count.dataset;
    const boxes = count.querySelectorAll("i");
    const words = (number === 1 && one) || many;
    count.dataset.count = number;
    if (!count.dispatchEvent(new Event("counted", { bubbles: true, cancelable: true }))) return;
    boxes.forEach((box, place) => box.classList.toggle("on", place <= (number - 1) % boxes.length));
    if (!boxes.length) count.textContent = words.replace("#", number.toLocaleString("en").replace("-", "−"));
  }

  function add(id, step) {
    const count = document.getElementById(id);
    if (!count) return;
    // A refresh leaves this alone, since it may have been drawn before the taps were saved.
    count.toggleAttribute("data-unsaved", true);
    Taps.steadily(() => draw(count, Number(count.dataset.count) + step));
  }

  function takeBack(id, step) {
    add(id, -step);
    // A class would not outlast the refresh that follows.
    const flash = [{ background: "#b8324a66", offset: 0 }, { background: "#b8324a66", offset: 0.6 }];
    document.getElementById(id)?.animate(flash, TAKING_BACK_MS);
  }

  // Returns what to call with whether the tap was saved.
  function tap(form) {
    const [id, step] = [form.dataset.counter, Number(form.dataset.step)];
    unanswered.set(id, (unanswered.get(id) ?? 0) + 1);
    add(id, step);
    return (isSaved) => {
      unanswered.set(id, unanswered.get(id) - 1);
      if (!isSaved) takeBack(id, step);
      // Later, so that the next tap in line can first hold the refresh back.
      setTimeout(Page.refresh);
    };
  }

  document.addEventListener("refreshing", () => {
    for (const count of document.querySelectorAll("[data-unsaved]")) {
      if (!unanswered.get(count.id)) count.removeAttribute("data-unsaved");
    }
  });

  return { tap };
})();
