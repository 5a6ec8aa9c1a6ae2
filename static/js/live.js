// Follows the campaign's revision: by the event stream while it speaks, and otherwise by polling.
"use strict";

(() => {
  const POLL_SECONDS = 2;
  const ANSWER_SECONDS = 5;
  // The server's heartbeat comes every ten. EventSource hides heartbeats, hence fetch.
  const SILENCE_SECONDS = 25;
  // For what changes with the time alone, such as the hour clock.
  const TICK_SECONDS = 30;

  const page = document.getElementById("page");
  const banner = document.querySelector(".offline");
  const address = page.dataset.live;
  const since = (moment) => (Date.now() - moment) / 1000;

  let revision = Number(page.dataset.revision);
  let stream = new AbortController();
  let openedAt = 0;
  let heardAt = 0;
  let refreshedAt = Date.now();
  let isPolling = false;

  function showConnection(isUp) {
    const wasDown = !banner.hidden;
    banner.hidden = isUp;
    document.documentElement.classList.toggle("is-live", isUp);
    if (isUp && wasDown) document.dispatchEvent(new Event("reconnected"));
  }

  function hear(latest) {
    // A revision falls when the host restores a backup.
    if (latest < revision) Page.refresh();
    else Page.catchUpTo(latest);
    revision = latest;
  }

  function closeStream() {
    stream.abort();
    openedAt = heardAt = 0;
  }

  async function listen() {
    closeStream();
    const { signal } = (stream = new AbortController());
    openedAt = Date.now();
    try {
      const response = await fetch(`${address}live`, { signal, cache: "no-store" });
      if (response.status === 200) await read(response.body.pipeThrough(new TextDecoderStream()).getReader());
    } catch {
      // Polling takes over, and finds out whether the server is there at all.
    }
    if (heardAt && !signal.aborted) closeStream();
  }

  async function read(reader) {
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      heardAt = Date.now();
      showConnection(true);
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop();
      const news = lines.findLast((line) => line.startsWith("data:"));
      if (news) hear(Number(news.slice("data:".length)));
    }
  }

  async function poll() {
    isPolling = true;
    try {
      const signal = AbortSignal.timeout(ANSWER_SECONDS * 1000);
      const response = await fetch(`${address}revision`, { signal, cache: "no-store" });
      // The seat or the link is gone, and the page will say so.
      if (response.status === 404) return Page.refresh();
      const latest = Number(await response.text());
      if (!response.ok || Number.isNaN(latest)) throw new Error(`The server answered ${response.status}.`);
      showConnection(true);
      hear(latest);
      if (!document.hidden && since(Math.max(openedAt, heardAt)) > SILENCE_SECONDS) listen();
    } catch {
      if (since(heardAt) < SILENCE_SECONDS) return;
      closeStream();
      showConnection(false);
    } finally {
      isPolling = false;
    }
  }

  function tick() {
    if (document.hidden) return;
    if (since(heardAt) > SILENCE_SECONDS && !isPolling) poll();
    if (since(refreshedAt) > TICK_SECONDS && banner.hidden && page.querySelector("[data-ticks]")) {
      refreshedAt = Date.now();
      Page.catchUpTo(Infinity);
    }
  }

  // A browser allows six connections to one server, so a hidden tab gives its stream up.
  function restart() {
    closeStream();
    if (document.hidden) return;
    listen();
    tick();
  }

  if (address) {
    for (const change of ["online", "offline"]) addEventListener(change, restart);
    document.addEventListener("visibilitychange", restart);
    document.addEventListener("refreshed", () => (refreshedAt = Date.now()));
    addEventListener("pageshow", ({ persisted }) => persisted && restart());
    addEventListener("pagehide", closeStream);
    setInterval(tick, POLL_SECONDS * 1000);
    if (!document.hidden) listen();
  } else {
    for (const change of ["online", "offline"]) addEventListener(change, () => showConnection(navigator.onLine));
  }
})();
