// A tap acts once, and only on what the finger was aimed at.
// This file is not deferred: the second half of a double tap can land on a page that is still loading.
"use strict";

const Taps = (() => {
  // Longer than a slow double tap, and shorter than doing the same thing again on purpose.
  const DOUBLE_TAP_MS = 800;
  // A tap this soon after a button has moved was aimed at whatever was there before.
  const NOTICING_MS = 700;
  // A tap this soon after an answer has come was made while waiting for it.
  const REACTING_MS = 300;
  // How long a finger is taken to stay near what it tapped.
  const LINGERING_MS = 10_000;
  const LONGEST_PRESS_MS = 1000;
  // A click follows its lift at once. A disabled button gets the lift, and no click.
  const LIFT_TO_CLICK_MS = 150;
  const FINGER_PX = 32;
  const SLIGHT_MOVE_PX = 12;
  const ACTING = "form[method=post] button:not([type=button])";
  const STORE = "last-tap";

  const root = document.documentElement;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const around = ({ x, y }, reach) => ({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
  // When it happened, which on a busy phone is well before it is handled.
  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);
  // A redraw may replace a button, or reuse it for something else. This says which one it is.
  const meaningOf = (control) => [control.form?.getAttribute("action"), control.value, control.textContent].join();

  // The last tap: { x, y, at, meaning }, and `coveredUntil` unless it was on a counter.
  let last = null;
  let lastByKey = null;
  let busyUntil = 0;
  let coverTimer;

  const lingering = () => (last && Date.now() - last.at < LINGERING_MS ? last : null);

  // Double taps

  // The cover is what keeps a second tap from focusing a field, or from opening a list.
  function cover(until) {
    last.coveredUntil = until;
    root.style.setProperty("--tap", `${last.x - FINGER_PX}px, ${last.y - FINGER_PX}px`);
    root.style.setProperty("--finger", `${2 * FINGER_PX}px`);
    root.classList.add("just-tapped");
    clearTimeout(coverTimer);
    coverTimer = setTimeout(() => root.classList.remove("just-tapped"), until - Date.now());
  }

  function forgetLast() {
    last = lastByKey = null;
    root.classList.remove("just-tapped");
  }

  // For an answer that puts something else under the finger: a dialog, or another page.
  function answered() {
    if (lingering()?.coveredUntil) cover(Math.max(last.coveredUntil, Date.now() + REACTING_MS));
  }

  function onTap(event, control) {
    const tap = { x: event.clientX, y: event.clientY, at: timeOf(event) };
    if (tap.at < last?.coveredUntil && overlap(around(tap, 0), around(last, FINGER_PX))) return ignore(event);
    if (hasJustMoved(tap)) {
      document.dispatchEvent(new Event("missed"));
      return ignore(event);
    }
    if (!control || isHarmless(control)) return;
    last = { ...tap, meaning: meaningOf(control) };
    if (isCounter(control)) busyUntil = tap.at + DOUBLE_TAP_MS;
    else cover(tap.at + DOUBLE_TAP_MS);
  }

  function onKey(event, control) {
    if (!control?.matches(ACTING) || isCounter(control)) return;
    const press = { meaning: meaningOf(control), at: timeOf(event) };
    if (press.meaning === lastByKey?.meaning && press.at - lastByKey.at < DOUBLE_TAP_MS) return ignore(event);
    lastByKey = press;
  }

  const isCounter = (control) => control.form?.hasAttribute("data-counter");
  // A tab or a keypad's key writes nothing, and puts nothing new under the finger.
  const isHarmless = (control) => control.hasAttribute("data-harmless");

  function ignore(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Redrawing

  // Until when each button that has moved takes no taps.
  const moved = new WeakMap();

  function hasJustMoved(tap) {
    const isHit = (control) => overlap(around(tap, 0), control.getBoundingClientRect());
    return [...document.querySelectorAll(ACTING)].some((control) => tap.at < moved.get(control) && isHit(control) && isReachable(control));
  }

  function isReachable(control) {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) return dialog.contains(control);
    const { left, top, width, height } = control.getBoundingClientRect();
    const middle = around({ x: left + width / 2, y: top + height / 2 }, 0);
    const covers = (toast) => !toast.contains(control) && overlap(toast.getBoundingClientRect(), middle);
    return width > 0 && ![...document.querySelectorAll(".toast")].some(covers);
  }

  function spots() {
    const controls = [...document.querySelectorAll(ACTING)].filter(isReachable);
    return controls.map((control) => ({ control, meaning: meaningOf(control), box: control.getBoundingClientRect() }));
  }

  // The button that was tapped last, wherever it is now.
  function underFinger() {
    const meaning = lingering()?.meaning;
    const same = meaning ? [...document.querySelectorAll(`#page ${ACTING}`)].filter((each) => meaningOf(each) === meaning) : [];
    const distance = (control) => Math.abs(control.getBoundingClientRect().top - last.y);
    return same.sort((a, b) => distance(a) - distance(b))[0];
  }

  // Every change to what is on screen goes through here. The button that was tapped last stays
  // where it is, and any other that moves or appears takes no taps until it could have been seen.
  function steadily(redraw) {
    const before = spots();
    const top = underFinger()?.getBoundingClientRect().top;
    redraw();
    const kept = underFinger();
    if (kept && top >= 0 && top < innerHeight) scrollBy(0, kept.getBoundingClientRect().top - top);
    for (const now of spots()) {
      const isNear = ({ box }) => Math.hypot(box.left - now.box.left, box.top - now.box.top) <= SLIGHT_MOVE_PX;
      if (now.control !== kept && !before.some((old) => old.meaning === now.meaning && isNear(old))) suspend(now.control);
    }
  }

  function suspend(control) {
    const until = Date.now() + NOTICING_MS;
    moved.set(control, until);
    control.toggleAttribute("data-moved", true);
    setTimeout(() => moved.get(control) === until && control.removeAttribute("data-moved"), NOTICING_MS);
  }

  let pressedUntil = 0;

  // Resolves once no finger is down, or in the middle of a run of taps on a counter.
  async function rest() {
    while (performance.now() < pressedUntil || Date.now() < busyUntil) await new Promise((wake) => setTimeout(wake, 50));
  }

  // A browser may refuse storage. A double tap is then caught only within one page.
  function withStorage(use) {
    try {
      use(sessionStorage);
    } catch {}
  }

  function arrive() {
    withStorage((storage) => (last = JSON.parse(storage.getItem(STORE))));
    answered();
  }

  addEventListener("click", (event) => {
    const control = event.target.closest("a[href], button, .toast");
    // A click that comes from the keyboard has no count, and no place.
    if (event.detail) onTap(event, control);
    else onKey(event, control);
  }, true);
  // Whoever has typed something since means something new.
  addEventListener("input", forgetLast, true);
  addEventListener("pointerdown", () => (pressedUntil = performance.now() + LONGEST_PRESS_MS), true);
  addEventListener("pointerup", () => (pressedUntil = performance.now() + LIFT_TO_CLICK_MS), true);
  for (const lift of ["click", "pointercancel"]) addEventListener(lift, () => (pressedUntil = 0), true);
  addEventListener("pagehide", () => withStorage((storage) => storage.setItem(STORE, JSON.stringify(last))));
  addEventListener("pageshow", ({ persisted }) => persisted && arrive());
  arrive();

  return { ACTING, answered, overlap, rest, steadily, underFinger };
})();
