// Brings a page up to date without disturbing whoever is in the middle of something on it.
"use strict";

const Morph = (() => {
  const FIELDS = "input, select, textarea";

  function isTouched(field) {
    if (field.type === "checkbox" || field.type === "radio") return field.checked !== field.defaultChecked;
    if (field.multiple && field.options) return [...field.options].some((o) => o.selected !== o.defaultSelected);
    if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
    return field.value !== field.defaultValue;
  }

  // A form that says what it showed must go on saying so once someone has acted on what they saw.
  const isBeingEdited = (form) => form.querySelector("[name^=shown_]") && [...form.querySelectorAll(FIELDS)].some(isTouched);
  const awaitsAnswer = (element) => element.matches("form.htmx-request, [data-unsaved]");
  const isInUse = (element) => (element.matches("form") ? isBeingEdited(element) : element.matches(FIELDS) && isTouched(element));

  // Typing, an opened section, and a form or count that awaits its answer all stay as they are.
  const leaveAlone = {
    beforeNodeMorphed: (old) => !(old instanceof Element && (awaitsAnswer(old) || isInUse(old))),
    beforeAttributeUpdated: (name, element) => name !== "data-moved" && !(name === "open" && element.matches("details")),
  };

  // Elements with no id are matched by position, which would hand one form's typing to its
  // neighbour, or leave a plain link with the htmx listener of the one that it replaced.
  function identify(root) {
    const seen = new Map();
    for (const element of root.querySelectorAll(":is(form, [hx-get]):is(:not([id]), [id^='to-'])")) {
      const address = element.getAttribute("hx-get") ?? element.getAttribute("action") ?? "";
      seen.set(address, (seen.get(address) ?? 0) + 1);
      element.setAttribute("id", `to-${address.replace(/\W/g, "-")}-${seen.get(address)}`);
    }
  }

  function purpose(control) {
    const form = control.form?.getAttribute("id");
    const choice = control.matches("button, [type=radio], [type=checkbox]") ? control.value : "";
    return [control.tagName, control.id, control.getAttribute("href"), form, control.name, choice].join();
  }

  function keepingFocus(root, work) {
    const focused = document.activeElement;
    const before = root.contains(focused) && purpose(focused);
    work();
    if (!before || (document.activeElement === focused && purpose(focused) === before)) return;
    const candidates = [focused, ...root.querySelectorAll(focused.tagName)];
    const same = candidates.find((control) => control.isConnected && purpose(control) === before);
    // Better no focus than Enter pressing a button that has come to mean something else.
    if (same) same.focus({ preventScroll: true });
    else focused.blur();
  }

  function into(page, fresh) {
    identify(page);
    identify(fresh);
    keepingFocus(page, () => Idiomorph.morph(page, fresh, { callbacks: leaveAlone }));
    htmx.process(page);
  }

  return { into };
})();
