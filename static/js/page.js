// The page's own furniture: refreshing in place, the dialog, toasts and copy buttons.
"use strict";

const Page = (() => {
  const TOAST_SECONDS = 8;
  const ANSWER_SECONDS = 10;
  const RETRY_SECONDS = 3;
  // Outside the shared parts, words such as “3 min ago” age too.
  const WHOLE_SECONDS = 120;
  const page = document.getElementById("page");
  const dialog = document.getElementById("dialog");
  const toasts = document.getElementById("toasts");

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
      retryTimer = setTimeout(keepUp, RETRY_SECONDS * 1000);
    } finally {
      isFetching = false;
    }
  }

  async function fetchAndMorph() {
    // With its bookmark, a page that is only behind may get just the parts that have moved.
    const needsWhole = isStale || Date.now() - wholeAt > WHOLE_SECONDS * 1000;
    const headers = { "Live-Refresh": "1", "Live-Since": needsWhole ? "" : (page.dataset.bookmark ?? "") };
    [isStale, wanted] = [false, 0];
    const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(ANSWER_SECONDS * 1000) });
    if (response.redirected || [403, 404].includes(response.status)) {
      hold();
      return location.reload();
    }
    if (!response.ok) throw new Error(`The page answered ${response.status}.`);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#page, #parts");
    if (fresh.id === "page") morphWhole(fresh);
    else morphParts(fresh);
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

  // Toasts

  let pinned = null;
  let toastTimer;

  function makeToast(words, look) {
    const box = Object.assign(document.createElement("div"), { className: `toast ${look}` });
    box.append(Object.assign(document.createElement("p"), { textContent: words }));
    return box;
  }

  function toast(words, look = "") {
    toasts.replaceChildren(makeToast(words, look));
    showToasts();
  }

  // A toast that outlasts all others, until `unpin`. `buttons` is { label: what it does }.
  function pin(words, buttons) {
    unpin();
    pinned = makeToast(words, "unsaved");
    for (const [textContent, onclick] of Object.entries(buttons)) {
      pinned.append(Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
    }
    dismissToasts();
    showToasts();
  }

  function unpin() {
    pinned?.remove();
    pinned = null;
  }

  function showToasts() {
    if (pinned && !pinned.isConnected) toasts.append(pinned);
    placeToasts();
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (toasts.matches(":focus-within") ? showToasts() : dismissToasts()), TOAST_SECONDS * 1000);
  }

  // An open dialog makes the rest of the page inert, so the toasts move into it. They go at its
  // head, where they neither cover its buttons nor move them from under a thumb.
  function placeToasts() {
    if (dialog.open === dialog.contains(toasts)) return;
    if (dialog.open) dialog.prepend(toasts);
    else document.body.append(toasts);
  }

  function dismissToasts() {
    for (const box of [...toasts.children]) if (box !== pinned) box.remove();
  }

  // The dialog

  function openDialog() {
    if (!dialog.open) dialog.showModal();
    const places = ["[role=alert][autofocus]", "[aria-invalid]", "[autofocus]"];
    (places.map((place) => dialog.querySelector(place)).find(Boolean) ?? fieldToTypeIn())?.focus();
    // Or htmx, once it has settled, would move the focus from a refusal to the first of them.
    for (const marked of dialog.querySelectorAll("[autofocus]")) marked.autofocus = false;
    dismissToasts();
    if (pinned) placeToasts();
  }

  // A phone's keyboard covers half the dialog, so it comes up only if typing must come first.
  function fieldToTypeIn() {
    const first = dialog.querySelector("input:not([type=hidden]), select, textarea");
    if (!first?.matches("[type=text], [type=number], textarea")) return null;
    return first.required || matchMedia("(pointer: fine)").matches ? first : null;
  }

  function closeDialog() {
    dialog.close();
    placeToasts();
  }

  // On plain-HTTP Wi-Fi there is no navigator.clipboard.
  async function copy(source) {
    if (navigator.clipboard) return navigator.clipboard.writeText(source.textContent.trim());
    getSelection().selectAllChildren(source);
    if (!document.execCommand("copy")) throw new Error("Not copied.");
  }

  document.addEventListener("htmx:beforeSwap", ({ target }) => {
    if (target === dialog) document.body.append(toasts);
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target === toasts) showToasts();
    if (target === dialog) openDialog();
  });

  dialog.addEventListener("close", placeToasts);

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-close]")) closeDialog();
    if (target.closest(".toast") && !target.closest("button, a")) dismissToasts();
    const source = target.closest(".copy button")?.closest(".copy").querySelector("pre");
    if (source) copy(source).then(() => toast("Copied."), () => toast("Select the text and copy it.", "refused"));
  });

  if (toasts.firstElementChild) showToasts();
  return { dialog, closeDialog, refresh, catchUpTo, hold, toast, pin, unpin };
})();
