// An award sheet's draft: the fields that were touched, kept on this device until it is posted.
"use strict";

(() => {
  const TYPED_OVER = "typed-over:";

  const form = document.querySelector("[data-sheet]");
  const draftKey = `sheet:${form.dataset.sheet}`;
  const notice = form.querySelector("[data-draft]");
  const fields = [...form.querySelectorAll("select, input[type=checkbox], input[type=number]")];
  const tick = (isTicked) => (isTicked ? "1" : "");
  const valueOf = (field) => (field.type === "checkbox" ? tick(field.checked) : field.value);
  const typedOver = (field) => form.elements[TYPED_OVER + field.name];

  function openingValue(field) {
    if (field.type === "checkbox") return tick(field.defaultChecked);
    return field.options ? (field.querySelector("[selected]")?.value ?? "") : field.defaultValue;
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

  function save(more = {}) {
    const touched = fields
      .filter((field) => valueOf(field) !== openingValue(field))
      .map((field) => [field.name, { typed: valueOf(field), over: typedOver(field)?.value ?? openingValue(field) }]);
    if (!touched.length) return discard();
    withStorage((storage) => {
      storage.setItem(draftKey, JSON.stringify({ edition: form.dataset.edition, touched, ...more }));
    });
  }

  function discard() {
    withStorage((storage) => storage.removeItem(draftKey));
    say("");
  }

  function restore(field, { typed, over }) {
    if (!field || typed === openingValue(field)) return;
    if (field.type === "checkbox") field.checked = Boolean(typed);
    else field.value = typed;
    // It was typed over another value than today's, so the server will show both and ask.
    if (over !== openingValue(field)) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name: TYPED_OVER + field.name, value: over }));
    }
    field.closest("details")?.setAttribute("open", "");
  }

  form.addEventListener("input", ({ target }) => {
    typedOver(target)?.remove();
    say("Draft saved");
    save();
  });

  form.addEventListener("reset", () => {
    for (const field of fields) typedOver(field)?.remove();
    discard();
  });

  form.querySelector("[data-update]")?.addEventListener("click", () => {
    save({ isCarriedOver: true });
    location.assign(form.getAttribute("action"));
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
    if (requestConfig.path === form.getAttribute("action") && xhr.getResponseHeader("HX-Redirect")) discard();
  });

  withStorage((storage) => {
    const draft = JSON.parse(storage.getItem(draftKey));
    // Awards that someone has proposed open as they were proposed.
    const isCurrent = draft?.edition === form.dataset.edition && !("proposed" in form.dataset);
    if (!isCurrent && !draft?.isCarriedOver) return discard();
    for (const [name, values] of draft.touched) restore(form.elements[name], values);
    form.dispatchEvent(new Event("input", { bubbles: true }));
    if (storage.getItem(draftKey)) say("Draft restored");
  });
})();
