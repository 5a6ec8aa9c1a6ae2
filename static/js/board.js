// The Table's board: its tabs, its rows' tokens, and the strip that speaks in place of a toast.
"use strict";

(() => {
  const YEAR_SECONDS = 365 * 24 * 60 * 60;
  const MOST_DRAWN = 20;

  // Tabs

  let chosen = null;

  function show(id) {
    if (!document.getElementById(`pane-${id}`)) return;
    for (const pane of document.querySelectorAll(".pane")) pane.classList.toggle("is-open", pane.id === `pane-${id}`);
    for (const tab of document.querySelectorAll("[data-tab]")) {
      if (tab.dataset.tab === id) tab.setAttribute("aria-current", "true");
      else tab.removeAttribute("aria-current");
    }
  }

  // The server reads both: the address for this page's refreshes, and the cookie for the next visit.
  function choose(id) {
    show((chosen = id));
    history.replaceState(null, "", `?tab=${id}`);
    document.cookie = `tab=${id}; path=${location.pathname}; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  document.addEventListener("click", (event) => {
    const menu = document.getElementById("tools");
    if (menu && !event.target.closest("#tools > summary")) menu.open = false;
    const tab = event.target.closest("[data-tab]");
    if (!tab) return;
    event.preventDefault();
    choose(tab.dataset.tab);
  });
  // A refresh may have set off before the tab was chosen.
  document.addEventListener("refreshed", () => chosen && show(chosen));

  // What is unfolded at the foot of a tab would open out of sight.
  document.addEventListener("toggle", ({ target }) => {
    if (target.open && target.closest(".pane")) Taps.steadily(() => target.scrollIntoView({ block: "nearest" }));
  }, true);

  // Rows

  function drawTokens(drawing, sample, number) {
    const tokens = sample.cloneNode(true);
    const [held] = tokens.children;
    const places = Math.max(number, tokens.children.length);
    tokens.replaceChildren(...Array.from({ length: places }, (_, place) => (place < number ? held.cloneNode(true) : document.createElement("i"))));
    drawing.querySelector("[role=img]")?.remove();
    if (number <= MOST_DRAWN) drawing.prepend(tokens);
  }

  document.addEventListener("counted", (event) => {
    const [count, bowl] = [event.target, event.target.closest(".bowl")];
    if (!bowl) return;
    event.preventDefault();
    const number = Math.min(Number(count.dataset.count), Number(bowl.dataset.most ?? Infinity));
    const sample = bowl.querySelector("template").content.firstElementChild;
    count.querySelector(".number").textContent = number.toLocaleString("en").replace("-", "−");
    if (sample) drawTokens(count.querySelector(".drawing"), sample, Math.max(0, number));
    // Until the next refresh, the strip's Undo is for whatever came before this tap.
    document.getElementById("latest").classList.add("is-behind");
  });

  // The strip

  const isToldByStrip = (path) => [...document.querySelectorAll("[data-told-by-strip] form")].some((form) => form.getAttribute("action") === path);

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "toasts" || detail.xhr.status !== 200 || !isToldByStrip(detail.requestConfig.path)) return;
    detail.shouldSwap = false;
    Toasts.dismiss();
  }, true);
})();
