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
  const hasPages = Boolean(form.elements.drawn);
  // What the draft holds from the other pages of a long sheet, and from earlier visits to this one.
  const earlier = new Map();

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
    const over = (field) => earlier.get(field.name)?.over ?? typedOver(field)?.value ?? openingValue(field);
    const here = fields
      .filter((field) => valueOf(field) !== openingValue(field))
      .map((field) => [field.name, { typed: valueOf(field), over: over(field) }]);
    const touched = [...new Map([...earlier, ...here])];
    if (!touched.length) return discard();
    withStorage((storage) => {
      storage.setItem(draftKey, JSON.stringify({ edition: form.dataset.edition, touched, ...more }));
    });
  }

  function discard() {
    withStorage((storage) => storage.removeItem(draftKey));
    say("");
  }

  function carry(name, value) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }

  function restore(name, field, { typed, over }) {
    const isHere = field && field.type !== "hidden";
    if (hasPages && (!isHere || typed === openingValue(field))) earlier.set(name, { typed, over });
    if (hasPages && !field) {
      carry(name, typed);
      carry(TYPED_OVER + name, over);
    }
    if (!isHere || typed === openingValue(field)) return;
    if (field.type === "checkbox") field.checked = Boolean(typed);
    else field.value = typed;
    // It was typed over another value than today's, so the server will show both and ask.
    if (over !== openingValue(field)) carry(TYPED_OVER + name, over);
    field.closest("details")?.setAttribute("open", "");
  }

  // The first release kept every field, under the second half of the edition.
  function upgraded(draft) {
    if (!draft?.values || !form.dataset.edition.endsWith(`-${draft.lines}`)) return draft;
    const typed = ({ type, name }) => (type === "checkbox" ? tick(draft.values[name]) : draft.values[name]);
    const touched = fields
      .filter((field) => field.name in draft.values && typed(field) !== openingValue(field))
      .map((field) => [field.name, { typed: typed(field), over: openingValue(field) }]);
    return { edition: form.dataset.edition, touched };
  }

  form.addEventListener("input", ({ target }) => {
    typedOver(target)?.remove();
    say("Draft saved");
    save();
  });

  form.addEventListener("reset", () => {
    for (const field of fields) typedOver(field)?.remove();
    discard();
    if (hasPages) location.assign(form.getAttribute("action"));
  });

  form.querySelector("[data-update]")?.addEventListener("click", () => {
    save({ isCarriedOver: true });
    location.assign(form.getAttribute("action"));
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
    if (requestConfig.path === form.getAttribute("action") && xhr.getResponseHeader("HX-Redirect")) discard();
  });

  withStorage((storage) => {
    const draft = upgraded(JSON.parse(storage.getItem(draftKey)));
    // Awards that someone has proposed open as they were proposed.
    const isCurrent = draft?.edition === form.dataset.edition && !("proposed" in form.dataset);
    if (!isCurrent && !draft?.isCarriedOver) return discard();
    const named = new Map([...form.elements].map((field) => [field.name, field]));
    for (const [name, values] of draft.touched) restore(name, named.get(name), values);
    form.dispatchEvent(new Event("input", { bubbles: true }));
    if (storage.getItem(draftKey)) say("Draft restored");
  });
})();
