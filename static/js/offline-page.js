// Fills the offline page with the balances that this browser last saw.
"use strict";

(() => {
  function filled(id, words) {
    const copy = document.getElementById(id).content.cloneNode(true);
    for (const slot of copy.querySelectorAll("[data-slot]")) slot.textContent = words[slot.dataset.slot];
    return copy;
  }

  const kept = Summaries.all();
  const asked = kept.filter(({ home }) => location.pathname.startsWith(home));
  const when = new Intl.DateTimeFormat(undefined, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  for (const summary of asked.length ? asked : kept) {
    const card = filled("seat", { ...summary, seen: when.format(summary.seenAt) });
    card.querySelector("ul").append(...summary.balances.map((balance) => filled("balance", balance)));
    document.getElementById("seats").append(card);
  }
})();
