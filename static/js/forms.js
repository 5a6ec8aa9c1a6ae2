// Writes. A form keeps its key until the server answers, so a resend lands once.
"use strict";

(() => {
  // On plain-HTTP Wi-Fi there is no crypto.randomUUID.
  const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16)).join("-");

  document.addEventListener("htmx:confirm", (event) => {
    if (event.detail.elt.matches("form.htmx-request")) event.preventDefault();
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
    const key = elt.querySelector("input[name=key]");
    if (key && xhr.status < 500) key.value = newKey();
  });

  document.addEventListener("saved", ({ target }) => {
    if (Page.dialog.contains(target)) Page.dialog.close();
    target.reset?.();
    setTimeout(() => Page.refresh().catch(() => {}));
  });

  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    if (xhr.status === 404) Page.toast("That is no longer there. Reload the page.", "refused");
    else Page.toast("Not saved: the server could not take that. Try again.", "refused");
  });

  document.addEventListener("htmx:sendError", () => Page.toast("Not saved: no answer came. Try again.", "refused"));
})();
