// Writes. One that gets no answer is kept, and sent again under the same key, so it lands once.
// A counter's taps are each a write. They go one at a time, and whatever is tapped next waits its turn.
"use strict";

(() => {
  const ANSWER_SECONDS = 8;
  const LONGEST_ANSWER_SECONDS = 120;
  const RETRY_SECONDS = [1, 2, 4, 8, 15];
  // After this the moment in the game has passed, so only its owner may send it again.
  const RETRY_MINUTES = 10;
  // 520 to 530 are Cloudflare's ways to say that it could not reach the server.
  const NO_ANSWER = [0, 502, 503, 504, ...Array.from({ length: 11 }, (_, n) => 520 + n)];
  const REFUSED = 422;
  const STORE = "unanswered-writes";

  // Oldest first. A write from before a reload has only its courier.
  let writes = [];
  // The form on the page whose write the dialog is asking about.
  let questioned = null;

  // On plain-HTTP Wi-Fi there is no crypto.randomUUID.
  const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16)).join("-");
  const hasFile = (fields) => fields.some(([, value]) => value instanceof File);
  const isRecent = (write) => Date.now() - write.sentAt < RETRY_MINUTES * 60_000;
  const isUnexplained = (xhr) => !xhr.status || (xhr.status >= 400 && xhr.status !== REFUSED && !xhr.getResponseHeader("HX-Retarget"));
  const isSaved = (xhr) => Boolean(xhr.getResponseHeader("HX-Trigger")?.includes('"saved"'));
  const isCounter = (form) => form.hasAttribute("data-counter");
  const queue = () => writes.filter((write) => write.isQueued);
  const unsaved = () => writes.filter((write) => write.failures || (write.isQueued && queue()[0].failures));
  const carriedBy = (courier) => writes.find((write) => write.courier === courier);
  const sentBy = (form) => writes.find((write) => write.form === form);

  function begin(form, { path, formData, headers }, more = {}) {
    if (!isCounter(form) && sentBy(form)) forget(sentBy(form));
    const write = { form, path, fields: [...formData], trigger: headers["HX-Trigger"], sentAt: Date.now(), failures: 0, ...more };
    writes.push(write);
    store();
    return write;
  }

  function enqueue(form, request) {
    const write = begin(form, request, { isQueued: true, settle: isCounter(form) ? Counters.tap(form) : dim(form) });
    if (queue()[0].failures) offerRetry();
    send(write);
  }

  // As htmx does while it sends a form itself. Returns what undoes it.
  function dim(form) {
    form.classList.add("htmx-request");
    return () => form.classList.remove("htmx-request");
  }

  // The form may be gone by now, so a courier carries what it sent.
  function send(write) {
    if (write.xhr || (write.isQueued && write !== queue()[0])) return;
    clearTimeout(write.timer);
    write.courier ??= document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    if (hasFile(write.fields)) write.courier.setAttribute("hx-encoding", "multipart/form-data");
    const values = new FormData();
    for (const [name, value] of write.fields) values.append(name, value);
    const headers = { "HX-Trigger": write.trigger };
    htmx.ajax("post", write.path, { source: write.courier, values, headers }).catch(() => {});
  }

  function forget(write, wasSaved = false) {
    const { xhr } = write;
    write.xhr = null;
    xhr?.abort();
    clearTimeout(write.timer);
    writes = writes.filter((other) => other !== write);
    // htmx still needs the courier while it shows the answer.
    setTimeout(() => write.courier?.remove());
    store();
    if (!unsaved().length) Toasts.unpin();
    write.settle?.(wasSaved);
  }

  function wentUnanswered(write, xhr) {
    write.cause = explanation(xhr).heading;
    write.failures += 1;
    const pause = RETRY_SECONDS[write.failures - 1] ?? RETRY_SECONDS.at(-1);
    if (isRecent(write)) write.timer = setTimeout(() => isRecent(write) ? send(write) : offerRetry(), pause * 1000);
    if (write.failures === 1 || !isRecent(write)) offerRetry();
  }

  function offerRetry() {
    const waiting = unsaved();
    const what = waiting.length > 1 ? `${waiting.length} actions not saved` : "Not saved";
    const cause = waiting[0]?.cause?.toLowerCase() ?? "no answer came";
    const next = waiting.every(isRecent) ? "Trying again…" : "Retry if you still want it.";
    Toasts.pin(`${what}: ${cause}. ${next}`, { Retry: () => unsaved().forEach(send), Stop: giveUp });
  }

  function giveUp() {
    for (const write of unsaved()) forget(write);
    Toasts.say("Stopped trying. It may have been saved before the answer was lost: History will show.", "refused");
    Page.refresh();
  }

  function conclude(form, xhr) {
    const key = form.querySelector("input[name=key]");
    if (key && xhr.status && xhr.status < 500) key.value = newKey();
    if (isUnexplained(xhr)) Toasts.say(`Not saved. ${reason(xhr)}`, "refused");
    const isInDialog = Page.dialog.contains(form);
    if (!isInDialog && xhr.getResponseHeader("HX-Retarget") === "#dialog") questioned = form;
    if (!isSaved(xhr)) return;
    for (const done of [form, isInDialog && questioned]) {
      if (done instanceof HTMLFormElement) HTMLFormElement.prototype.reset.call(done);
    }
    if (isInDialog) Page.closeDialog();
    Page.refresh();
  }

  function reason(xhr) {
    if (!xhr.status) return "No answer came. Try again.";
    if (xhr.status === 404) return "That is no longer there. Reload the page.";
    const { heading, advice } = explanation(xhr);
    if (heading) return `${heading}. ${advice ?? ""}`;
    if (xhr.status === 403) return "A proxy or firewall on the way to Boonkeeper refused that. Reload the page, and tell the host if it goes on.";
    return `The server answered ${xhr.status}. Try again.`;
  }

  // Boonkeeper's error pages say what went wrong in their heading and first paragraph. A proxy's do not.
  function explanation(xhr) {
    const main = new DOMParser().parseFromString(xhr.responseText, "text/html").querySelector("#page > #main");
    const [heading, advice] = ["h1", "p:not(.eyebrow)"].map((part) => main?.querySelector(part)?.textContent.trim());
    return { heading, advice };
  }

  function follow(write, xhr) {
    write.xhr = xhr;
    whenDone(xhr, () => {
      if (write.xhr !== xhr) return;
      write.xhr = null;
      if (NO_ANSWER.includes(xhr.status)) return wentUnanswered(write, xhr);
      const isLeaving = Boolean(xhr.getResponseHeader("HX-Redirect"));
      forget(write, isSaved(xhr) || isLeaving);
      conclude(write.form, xhr);
      // If the answer is another page, that page sends the rest.
      if (write.isQueued && queue().length && !isLeaving) send(queue()[0]);
    });
  }

  function holdRefreshes(xhr) {
    const release = Page.hold();
    // A refresh on the way out would use up the message meant for the next page.
    whenDone(xhr, () => setTimeout(release, xhr.getResponseHeader("HX-Redirect") ? ANSWER_SECONDS * 1000 : 0));
  }

  // htmx's own events are lost if their element has left the page in the meantime.
  function whenDone(xhr, then) {
    xhr.addEventListener("readystatechange", () => xhr.readyState === XMLHttpRequest.DONE && then());
  }

  // So that a write outlives a reload. Files cannot be stored, and passwords must not be.
  function store() {
    const kept = writes.filter((write) => !hasFile(write.fields) && !write.form.querySelector("[type=password]"));
    try {
      sessionStorage.setItem(STORE, JSON.stringify(kept, ["path", "fields", "trigger", "sentAt", "isQueued"]));
    } catch {
      // Storage is switched off or full. The writes still last as long as the page.
    }
  }

  function stored() {
    try {
      return JSON.parse(sessionStorage.getItem(STORE)) ?? [];
    } catch {
      return [];
    }
  }

  function resume() {
    for (const write of writes) clearTimeout(write.timer);
    writes = [];
    Toasts.unpin();
    for (const kept of stored()) {
      const write = { ...kept, form: document.createElement("form"), failures: isRecent(kept) ? 0 : 1 };
      writes.push(write);
      if (isRecent(write)) send(write);
      else offerRetry();
    }
  }

  document.addEventListener("htmx:confirm", (event) => {
    if (event.detail.elt.matches("form.htmx-request")) event.preventDefault();
  });

  document.addEventListener("htmx:configRequest", (event) => {
    const { detail } = event;
    const { elt, formData } = detail;
    if (isCounter(elt)) formData.set("key", newKey());
    // A second tap carries the first one's key: if that did land, this cannot land beside it.
    else if (sentBy(elt)) formData.set("key", new Map(sentBy(elt).fields).get("key"));
    if (isCounter(elt) || (queue().length && detail.verb === "post" && detail.triggeringEvent?.type === "submit")) {
      event.preventDefault();
      return enqueue(elt, detail);
    }
    // Each try waits twice as long, in case the work is slow rather than the network.
    const seconds = hasFile([...formData]) ? Infinity : ANSWER_SECONDS * 2 ** (carriedBy(elt)?.failures ?? 0);
    detail.timeout = Math.min(seconds, LONGEST_ANSWER_SECONDS) * 1000;
  });

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig: request } }) => {
    if (request.verb !== "post") return whenDone(xhr, () => isUnexplained(xhr) && Toasts.say(reason(xhr), "refused"));
    const write = carriedBy(elt) ?? (request.formData.has("key") && begin(elt, request));
    if (!write?.failures) holdRefreshes(xhr);
    if (write) follow(write, xhr);
    else whenDone(xhr, () => conclude(elt, xhr));
  });

  // A form that loads a whole page. Sending it again would throw away the answer that is on its way.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || !form.matches("[method=post]")) return;
    if (form.matches(".htmx-request")) return event.preventDefault();
    const undim = dim(form);
    setTimeout(undim, ANSWER_SECONDS * 1000);
    addEventListener("pagehide", undim, { once: true });
  });

  Page.dialog.addEventListener("close", () => (questioned = null));
  document.addEventListener("reconnected", () => unsaved().filter(isRecent).forEach(send));
  document.addEventListener("DOMContentLoaded", resume);
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
})();
