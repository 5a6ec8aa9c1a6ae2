// Keeps the TV up to date and awake, and says when it cannot. Chromium 76 must run it.
"use strict";

(() => {
  const POLL_SECONDS = 2;
  // A stream can die or be held back without a sign, so it is checked even while it seems well.
  const CHECK_SECONDS = 6;
  const ANSWER_SECONDS = 10;
  const STOPPED_SECONDS = 15;
  // For what changes with the time alone, such as the hour clock, and for a stream that was refused.
  const TICK_SECONDS = 30;

  const address = location.pathname;
  const since = (moment) => (Date.now() - moment) / 1000;
  const assetsOf = (page) => Array.from(page.querySelectorAll("link[href*='/tv/'], script[src*='/tv/']"), (tag) => tag.outerHTML).join();
  const assets = assetsOf(document);

  let stream = null;
  let streamed = null;
  let latest = Drawing.revision();
  let openedAt = 0;
  let currentAt = Date.now();
  let drawnAt = Date.now();
  let isDrawing = false;
  let isPolling = false;
  let hasEnded = false;

  async function read(url, headers) {
    const request = new AbortController();
    setTimeout(() => request.abort(), ANSWER_SECONDS * 1000);
    const response = await fetch(url, { headers, signal: request.signal, cache: "no-store" });
    hasEnded = response.status === 404;
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return response.text();
  }

  async function redraw() {
    const html = await read(address, { "Live-Refresh": "1" });
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = page.getElementById("screen");
    if (!fresh) throw new Error("Something else answered, such as the Wi-Fi's sign-in page.");
    // The host has upgraded, and this page is written for another script or stylesheet.
    if (assetsOf(page) !== assets) location.reload();
    Drawing.show(fresh);
    drawnAt = Date.now();
  }

  async function hear(revision) {
    latest = revision;
    if (isDrawing) return;
    isDrawing = true;
    try {
      while (latest !== Drawing.revision() || since(drawnAt) > TICK_SECONDS) {
        const heard = latest;
        await redraw();
        if (latest === heard) latest = Drawing.revision();
        currentAt = Date.now();
      }
      currentAt = Date.now();
    } catch {
      // The next poll tries again.
    }
    isDrawing = false;
    showState();
  }

  async function poll() {
    isPolling = true;
    try {
      const revision = parseInt(await read(`${address}/revision`), 10);
      if (!Number.isNaN(revision)) await hear(revision);
    } catch {
      // The notice comes if this goes on.
    }
    isPolling = false;
    showState();
  }

  function listen() {
    openedAt = Date.now();
    stream = new EventSource(`${address}/live`);
    stream.onmessage = ({ data }) => hear((streamed = Number(data)));
    stream.onerror = () => (streamed = null);
  }

  function showState() {
    const isStopped = since(currentAt) > STOPPED_SECONDS;
    document.getElementById("ended").hidden = !hasEnded;
    document.getElementById("stopped").hidden = hasEnded || !isStopped;
    document.documentElement.classList.toggle("is-live", !hasEnded && !isStopped);
    if (!hasEnded) return;
    Drawing.clear();
    drawnAt = 0;
  }

  function tick() {
    const isStreaming = streamed === Drawing.revision();
    if (!isPolling && (!isStreaming || since(currentAt) > CHECK_SECONDS)) poll();
    if (stream.readyState === EventSource.CLOSED && since(openedAt) > TICK_SECONDS) listen();
    showState();
  }

  // Only newer browsers have this, and only over HTTPS. It lapses whenever the page is hidden.
  function stayAwake() {
    const { wakeLock } = navigator;
    if (wakeLock && !document.hidden) wakeLock.request("screen").catch(() => {});
  }

  document.addEventListener("visibilitychange", stayAwake);
  setInterval(tick, POLL_SECONDS * 1000);
  listen();
  showState();
  stayAwake();
})();
