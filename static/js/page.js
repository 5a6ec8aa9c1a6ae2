// The page's own furniture: refreshing in place, the dialog, toasts and copy buttons.
"use strict";

const Page = (() => {
  const TOAST_SECONDS = 8;
  const dialog = document.getElementById("dialog");
  const toasts = document.getElementById("toasts");
  let newest = 0;
  let toastTimer;

  function isTouched(field) {
    if (field.type === "checkbox" || field.type === "radio") return field.checked !== field.defaultChecked;
    if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
    return "defaultValue" in field && field.value !== field.defaultValue;
  }

  // What someone is in the middle of stays as it is: typing, an opened section, an unanswered form.
  const leaveAlone = {
    beforeNodeMorphed: (old) => !old.matches?.("form.htmx-request") && !(old.matches?.("input, select, textarea") && isTouched(old)),
    beforeAttributeUpdated: (name, element) => !(name === "open" && element.matches("details")),
  };

  async function refresh() {
    const mine = ++newest;
    const response = await fetch(location.href, { headers: { Accept: "text/html" } });
    const html = await response.text();
    if (mine !== newest) return;
    if (response.redirected || [403, 404].includes(response.status)) return location.reload();
    if (!response.ok) throw new Error(`The page answered ${response.status}.`);
    const page = document.getElementById("page");
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("page");
    Idiomorph.morph(page, fresh, { callbacks: leaveAlone, ignoreActiveValue: true });
    htmx.process(page);
    document.dispatchEvent(new Event("refreshed"));
  }

  function toast(words, look = "") {
    const box = Object.assign(document.createElement("div"), { className: `toast ${look}` });
    box.append(Object.assign(document.createElement("p"), { textContent: words }));
    toasts.replaceChildren(box);
    showToasts();
    return box;
  }

  function showToasts() {
    // An open dialog makes the rest of the page inert, so the toasts move into it.
    (dialog.open ? dialog : document.body).append(toasts);
    clearTimeout(toastTimer);
    toastTimer = setTimeout(dismissToasts, TOAST_SECONDS * 1000);
  }

  function dismissToasts() {
    if (toasts.matches(":focus-within") || toasts.querySelector(".unsaved")) return showToasts();
    toasts.replaceChildren();
  }

  // On plain-HTTP Wi-Fi there is no navigator.clipboard.
  async function copy(source) {
    if (navigator.clipboard) return navigator.clipboard.writeText(source.textContent.trim());
    getSelection().selectAllChildren(source);
    if (!document.execCommand("copy")) throw new Error("Not copied.");
  }

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target === dialog) document.body.append(toasts);
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target === toasts) showToasts();
    if (target !== dialog) return;
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("[autofocus], [aria-invalid], input[type=text], input[type=number]")?.focus();
  });

  dialog.addEventListener("close", () => document.body.append(toasts));

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-close]")) dialog.close();
    if (target.closest(".toast:not(.unsaved)") && !target.closest("button, a")) toasts.replaceChildren();
    const source = target.closest(".copy button")?.closest(".copy").querySelector("pre");
    if (source) copy(source).then(() => toast("Copied."), () => toast("Select the text and copy it.", "refused"));
  });

  if (toasts.firstElementChild) showToasts();
  return { dialog, refresh, toast };
})();
