// Follows the campaign's revision: by the event stream while it is prompt, and otherwise by polling.
"use strict";

const Live = (() => {
  const POLL_SECONDS = 2;
  const ANSWER_SECONDS = 5;
  // The server's heartbeat comes every ten. EventSource hides heartbeats, hence fetch.
  const SILENCE_SECONDS = 25;
  // For what changes with the time alone, such as the hour clock.
  const TICK_SECONDS = 30;
  const STOPPED = "This page has stopped updating. It will keep trying.";

  const page = document.getElementById("page");
  const banner = document.querySelector(".offline");
  const offline = banner.textContent;
  const address = page.dataset.live;
  const since = (moment) => (Date.now() - moment) / 1000;

  let revision = Number(page.dataset.revision);
  let stream = new AbortController();
  let openedAt = 0;
  let heardAt = 0;
  let openedPromptly = false;
  let hasWithheldNews = false;
  let refreshedAt = Date.now();
  let isPolling = false;
  let isConnected = true;
  let failedRefreshes = 0;

  const isTrusted = () => openedPromptly && !hasWithheldNews && since(heardAt) < SILENCE_SECONDS;

  function showConnection(isUp) {
    const wasDown = !isConnected;
    isConnected = isUp;
    showState();
    if (isUp && wasDown) document.dispatchEvent(new Event("reconnected"));
  }

  // News can arrive while the page itself cannot be fetched. One failure may be a passing one.
  function countFailures(count) {
    failedRefreshes = count;
    showState();
  }

  function showState() {
    if (banner.hasAttribute("data-for-good")) return;
    const words = isConnected ? STOPPED : offline;
    banner.hidden = isConnected && failedRefreshes < 2;
    if (banner.textContent !== words) banner.textContent = words;
    document.documentElement.classList.toggle("is-live", banner.hidden);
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
    openedPromptly = false;
  }

  async function listen() {
    closeStream();
    const { signal } = (stream = new AbortController());
    openedAt = Date.now();
    try {
      for await (const { messages, isProof } of pieces(`${address}live`, signal)) {
        heardAt = Date.now();
        openedPromptly ||= isProof;
        showConnection(true);
        const news = messages.filter((message) => message.startsWith("data:")).pop();
        if (news) hear(Number(news.slice("data:".length)));
      }
    } catch {
      // Polling takes over, and finds out whether the server is there at all.
    }
    if (heardAt && !signal.aborted) closeStream();
  }

  // A stream as it arrives. The server sends its first two messages a second apart, so if they come
  // together, late or never, then a proxy is holding the stream back.
  async function* pieces(url, signal) {
    const askedAt = Date.now();
    const response = await fetch(url, { signal, cache: "no-store" });
    if (response.status !== 200) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    let count = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const messages = (unread + chunk.value).split("\n\n");
      unread = messages.pop();
      yield { messages, isProof: count === 1 && since(askedAt) < ANSWER_SECONDS };
      count += messages.length;
    }
  }

  async function isPrompt(url) {
    try {
      for await (const { isProof } of pieces(url, Page.timeLimit(ANSWER_SECONDS))) if (isProof) return true;
    } catch {
      // It timed out or broke off.
    }
    return false;
  }

  async function poll() {
    isPolling = true;
    try {
      const signal = Page.timeLimit(ANSWER_SECONDS);
      const response = await fetch(`${address}revision`, { signal, cache: "no-store" });
      // The seat or the link is gone, and the page will say so.
      if (response.status === 404) return Page.refresh();
      const latest = Number(await response.text());
      if (!response.ok || Number.isNaN(latest)) throw new Error(`The server answered ${response.status}.`);
      showConnection(true);
      // A stream that began well and then kept this to itself would begin well the next time too.
      if (openedPromptly && since(heardAt) > SILENCE_SECONDS && latest > revision) hasWithheldNews = true;
      hear(latest);
      if (!document.hidden && !isTrusted() && since(openedAt) > SILENCE_SECONDS) listen();
    } catch {
      if (isTrusted()) return;
      closeStream();
      showConnection(false);
    } finally {
      isPolling = false;
    }
  }

  function tick() {
    if (document.hidden) return;
    if (!isTrusted() && !isPolling) poll();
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
    document.addEventListener("refreshed", () => countFailures(0));
    document.addEventListener("refresh-failed", () => countFailures(failedRefreshes + 1));
    addEventListener("pageshow", ({ persisted }) => persisted && restart());
    addEventListener("pagehide", closeStream);
    setInterval(tick, POLL_SECONDS * 1000);
    if (!document.hidden) listen();
  } else {
    for (const change of ["online", "offline"]) addEventListener(change, () => showConnection(navigator.onLine));
  }
  return { isPrompt };
})();
