// A keypad under the amount of any dialog that was opened from inside `[data-keypad]`.
// A phone's own keyboard would cover the button, and an iPhone does not raise it by itself.
"use strict";

(() => {
  const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "00", "0", "⌫"];
  const MOST_DIGITS = 8;

  let isWanted = false;

  function keypadFor(field) {
    const keypad = Object.assign(document.createElement("div"), { className: "keypad" });
    // The first key replaces a suggested amount, as on a calculator.
    let typed = "";
    field.addEventListener("input", () => (typed = field.value));
    for (const textContent of KEYS) {
      const key = keypad.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent }));
      const erases = textContent === KEYS.at(-1);
      if (erases) key.setAttribute("aria-label", "Erase");
      key.toggleAttribute("data-harmless", true);
      key.onclick = () => {
        field.value = erases ? field.value.slice(0, -1) : (typed + textContent).slice(0, MOST_DIGITS);
        field.dispatchEvent(new Event("input", { bubbles: true }));
      };
    }
    return keypad;
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("#page a")) isWanted = Boolean(target.closest("[data-keypad]"));
  }, true);

  // Before the dialog opens and gives the field its focus.
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    const field = isWanted && target === Page.dialog && target.querySelector("input[type=number]");
    // The keys cannot type a minus sign.
    if (!field || Number(field.min) < 0) return;
    field.inputMode = "none";
    field.after(keypadFor(field));
  }, true);
})();
