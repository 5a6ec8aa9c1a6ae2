// The service worker. It never answers from its cache for a page that the server can give.
// `KEPT` comes from campaigns/views/offline.py.
"use strict";

// A laptop that is shut does not refuse a connection. It just never answers.
const HOME_SECONDS = 8;
const HOME = /^\/(c\/[^/]+\/)?$/;
// What a proxy or a tunnel says when nothing is behind it.
const NO_SERVER = [502, 504, 521, 522, 523, 530];

function offlinePage() {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'self'; img-src 'self' data:" };
  return new Response(KEPT.page, { headers });
}

function pageFor(request, path) {
  const answers = [fetch(request).then((answer) => (NO_SERVER.includes(answer.status) ? offlinePage() : answer), offlinePage)];
  // Other pages, such as an export, may rightly take longer.
  if (HOME.test(path)) answers.push(new Promise((done) => setTimeout(done, HOME_SECONDS * 1000)).then(offlinePage));
  return Promise.race(answers);
}

async function install() {
  await (await caches.open(KEPT.version)).addAll(KEPT.files);
  await skipWaiting();
}

async function dropEarlierVersions() {
  const earlier = (await caches.keys()).filter((name) => name !== KEPT.version);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(pageFor(request, path));
  else if (KEPT.files.includes(path)) event.respondWith(caches.match(path).then((kept) => kept ?? fetch(request)));
});
