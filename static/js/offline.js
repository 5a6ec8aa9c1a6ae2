// Keeps what the offline page shows. Browsers allow that only on HTTPS and localhost.
"use strict";

if (navigator.serviceWorker) {
  const keep = () => {
    const shown = document.getElementById("own-summary");
    if (!shown) return;
    Summaries.keep(JSON.parse(shown.dataset.summary));
  };

  // Signing out and losing a seat both lead to a page outside that campaign.
  const dropLostSeats = async () => {
    const here = document.getElementById("page").dataset.live;
    const others = Summaries.all().filter(({ home }) => home !== here);
    if (!others.length) return;
    const { seats } = await (await fetch("/seats")).json();
    others.filter(({ seat }) => !seats.includes(seat)).forEach(Summaries.drop);
  };

  keep();
  document.addEventListener("refreshed", keep);
  document.getElementById("sign-out")?.addEventListener("submit", () => Summaries.all().forEach(Summaries.drop));
  // Both are tried again on the next page.
  dropLostSeats().catch(() => {});
  if (document.getElementById("own-summary")) navigator.serviceWorker.register("/service-worker.js").catch(() => {});
}
