// Says in plain words what a currency, award or option will do, as its form is filled in.
"use strict";

(() => {
  const PAUSE_MS = 300;
  let timer;
  let asking;

  async function describe(form, preview) {
    asking = new AbortController();
    const body = new URLSearchParams([["preview", "1"], ...new FormData(form)]);
    try {
      const options = { method: "POST", body, headers: { "Only-Reads": "1" }, signal: asking.signal };
      const response = await fetch(form.getAttribute("action"), options);
      if (response.ok && !response.redirected) preview.innerHTML = await response.text();
    } catch {
      // The next keystroke asks again, and saving does not depend on it.
    }
  }

  document.addEventListener("input", ({ target: { form } }) => {
    const preview = form?.querySelector("[data-preview]");
    if (!preview) return;
    clearTimeout(timer);
    asking?.abort();
    timer = setTimeout(describe, PAUSE_MS, form, preview);
  });
})();
