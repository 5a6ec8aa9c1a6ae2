// The page's own furniture: refreshing in place, the dialog and copy buttons.
"use strict";

const Page = (() => {
  const ANSWER_SECONDS = 10;
  const RETRY_SECONDS = 3;
  // Outside the shared parts, words such as “3 min ago” age too.
  const WHOLE_SECONDS = 120;
  const page = document.getElementById("page");
  const dialog = document.getElementById("dialog");

  // Safari 15 has no AbortSignal.timeout.
  function timeLimit(seconds) {
    const request = new AbortController();
    setTimeout(() => request.abort(), seconds * 1000);
    return request.signal;
  }

  // Refreshing

  let isStale = false;
  let isFetching = false;
  let wanted = 0;
  let holds = 0;
  let wholeAt = Date.now();
  let retryTimer;

  const isBehind = () => isStale || wanted > Number(page.dataset.revision);

  function refresh() {
    isStale = true;
    return keepUp();
  }

  function catchUpTo(revision) {
    wanted = revision;
    return keepUp();
  }

  // A write holds refreshes back until it is answered, so that it costs one and not two.
  function hold() {
    holds += 1;
    return () => {
      holds -= 1;
      keepUp();
    };
  }

  async function keepUp() {
    if (isFetching) return;
    isFetching = true;
    clearTimeout(retryTimer);
    try {
      while (!holds && isBehind()) await fetchAndMorph();
    } catch {
      isStale = true;
      document.dispatchEvent(new Event("refresh-failed"));
      retryTimer = setTimeout(keepUp, RETRY_SECONDS * 1000);
    } finally {
      isFetching = false;
    }
  }

  async function fetchAndMorph() {
    // With its bookmark, a page that is only behind may get just the parts that have moved.
    const needsWhole = isStale || Date.now() - wholeAt > WHOLE_SECONDS * 1000;
    const bookmark = needsWhole ? "" : (page.dataset.bookmark ?? "");
    const headers = { "Live-Refresh": document.body.dataset.static, "Live-Since": bookmark };
    [isStale, wanted] = [false, 0];
    document.dispatchEvent(new Event("refreshing"));
    const response = await fetch(location.href, { headers, signal: timeLimit(ANSWER_SECONDS) });
    if (response.redirected || [403, 404].includes(response.status)) {
      hold();
      return location.reload();
    }
    if (!response.ok) throw new Error(`The page answered ${response.status}.`);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#page, #parts");
    await Taps.rest();
    // A write has set off meanwhile, and its answer needs the form that sent it.
    if (holds) return void (isStale = true);
    Taps.steadily(() => (fresh.id === "page" ? morphWhole(fresh) : morphParts(fresh)));
    document.dispatchEvent(new Event("refreshed"));
  }

  function morphWhole(fresh) {
    Morph.into(page, fresh);
    wholeAt = Date.now();
  }

  function morphParts(parts) {
    for (const part of [...parts.children]) {
      const old = document.getElementById(part.id);
      if (old) Morph.into(old, part);
      else isStale = true;
    }
    Object.assign(page.dataset, parts.dataset);
  }

  // The dialog

  function openDialog() {
    if (!dialog.open) dialog.showModal();
    const places = ["[role=alert][autofocus]", "[aria-invalid]", "[autofocus]"];
    (places.map((place) => dialog.querySelector(place)).find(Boolean) ?? fieldToTypeIn())?.focus();
    // Or htmx, once it has settled, would move the focus from a refusal to the first of them.
    for (const marked of dialog.querySelectorAll("[autofocus]")) marked.autofocus = false;
    Toasts.dismiss();
    Toasts.place();
    Taps.answered();
  }

  // A phone's keyboard covers half the dialog, so it comes up only if typing must come first.
  function fieldToTypeIn() {
    const first = dialog.querySelector("input:not([type=hidden]), select, textarea");
    if (!first?.matches("[type=text], [type=number], textarea")) return null;
    return first.required || matchMedia("(pointer: fine)").matches ? first : null;
  }

  function closeDialog() {
    dialog.close();
    Toasts.place();
    Taps.answered();
  }

  // On plain-HTTP Wi-Fi there is no navigator.clipboard.
  async function copy(source) {
    if (navigator.clipboard) return navigator.clipboard.writeText(source.textContent.trim());
    getSelection().selectAllChildren(source);
    if (!document.execCommand("copy")) throw new Error("Not copied.");
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => target === dialog && openDialog());

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-close]")) closeDialog();
    const source = target.closest(".copy button")?.closest(".copy").querySelector("pre");
    if (source) copy(source).then(() => Toasts.say("Copied."), () => Toasts.say("Select the text and copy it.", "refused"));
  });

  return { dialog, closeDialog, refresh, catchUpTo, hold, timeLimit };
})();
