// An award sheet's live totals. The server works out every figure, with the code that will post it.
"use strict";

(() => {
  const PAUSE_MS = 150;
  const ANSWER_SECONDS = 20;
  // Cards are drawn and points are spent while a sheet lies open.
  const RECHECK_SECONDS = 10;

  const form = document.querySelector("[data-sheet]");
  const sum = form.querySelector("[data-sum]");
  const noSum = sum?.textContent;
  let asking = null;
  let timer;

  function say(part, words) {
    const notice = form.querySelector(part);
    if (!notice || notice.firstElementChild.textContent === words) return;
    notice.hidden = !words;
    notice.firstElementChild.textContent = words;
  }

  function show({ rows, sum: words, problem, changed }) {
    for (const [id, figures] of Object.entries(rows)) {
      for (const place of document.getElementById(id)?.querySelectorAll("[data-figure]") ?? []) {
        place.textContent = figures[place.dataset.figure];
      }
    }
    sum?.replaceChildren(words);
    form.classList.toggle("is-adding", Boolean(problem));
    say("[data-problem]", problem);
    say("[data-changed]", changed);
  }

  async function addUp() {
    const request = (asking = new AbortController());
    const began = Date.now();
    // A blank that is carried from another page of the sheet means that it was cleared.
    const carried = new Set([...form.querySelectorAll("[type=hidden]")].map(({ name }) => name));
    const filled = [...new FormData(form)].filter(([name, value]) => (value || carried.has(name)) && name !== "key");
    const body = new URLSearchParams([["preview", "1"], ...filled]);
    timer = setTimeout(() => request.abort(), ANSWER_SECONDS * 1000);
    try {
      const options = { method: "POST", body, headers: { Accept: "application/json", "Only-Reads": "1" }, signal: request.signal };
      const answer = await (await fetch(form.getAttribute("action"), options)).json();
      if (asking === request) show(answer);
    } catch {
      if (asking === request && form.matches(".is-adding")) say("[data-problem]", "The totals could not be added up. Trying again…");
    }
    // A sheet that is slow to add up must not keep the server busy just by lying open.
    if (asking === request) addUpIn(Math.max(RECHECK_SECONDS * 1000, Math.min(20 * (Date.now() - began), 60_000)));
  }

  function addUpIn(delay) {
    const overtaken = asking;
    asking = null;
    overtaken?.abort();
    clearTimeout(timer);
    if (!document.hidden) timer = setTimeout(addUp, delay);
  }

  function outdate() {
    form.classList.add("is-adding");
    sum?.replaceChildren(noSum);
    addUpIn(PAUSE_MS);
  }

  // Turning to another page of a long sheet loads that page whole, so htmx must not hear of it.
  document.addEventListener("submit", (event) => event.submitter?.name === "turn_to" && event.stopPropagation(), true);
  form.addEventListener("input", outdate);
  form.addEventListener("reset", outdate);
  document.addEventListener("visibilitychange", () => addUpIn(0));
  addUpIn(0);
})();
