// Enter posts a short form from its text or number field. Elsewhere it is too easily meant as “next”.
"use strict";

(() => {
  const MOST_IN_A_SHORT_FORM = 4;
  const FIELDS = "input:not([type=hidden]), select, textarea";

  function isShort(form) {
    const names = new Set([...form.querySelectorAll(FIELDS)].map((field) => field.name));
    // The button in `_not_by_enter.html`.
    return names.size <= MOST_IN_A_SHORT_FORM && !form.querySelector("[formmethod=dialog]");
  }

  function moveOn(field) {
    const stops = [...field.form.querySelectorAll(FIELDS)].filter((each) => each.offsetParent && !each.disabled);
    const next = stops[stops.indexOf(field) + 1];
    if (next) next.focus();
    else field.blur();
  }

  document.addEventListener("keydown", (event) => {
    const { target, key, repeat, isComposing } = event;
    if (key !== "Enter" || isComposing || !target.matches("form[method=post] :is(input, select, button)")) return;
    if (repeat || target.matches("[type=checkbox], [type=radio], select")) return event.preventDefault();
    if (target.matches("button, [type=file]") || isShort(target.form)) return;
    event.preventDefault();
    moveOn(target);
  });
})();
