// A page on an iPhone's home screen has no Back button, so a file shown in its place is a dead end.
// There, a download goes to the share sheet, which has "Save to Files".
"use strict";

(() => {
  async function fetchFile(url) {
    const response = await fetch(url);
    const disposition = response.headers.get("Content-Disposition");
    // A refusal, or the sign-in page. Either has its own way back.
    if (!disposition) return location.assign(url);
    const [, encoded, plain] = disposition.match(/filename\*=utf-8''(.*)|filename="(.*)"/);
    const blob = await response.blob();
    return new File([blob], plain ?? decodeURIComponent(encoded), { type: blob.type });
  }

  async function share(file) {
    try {
      await navigator.share({ files: [file] });
    } catch ({ name }) {
      // The sheet opens only just after a tap, which a slow download outlasts.
      if (name === "NotAllowedError") offer(file);
      else if (name !== "AbortError") Toasts.say("That cannot be saved from here. Download it in Safari.", "refused");
    }
  }

  function offer(file) {
    Toasts.pin(`${file.name} is ready.`, { Save: () => (Toasts.unpin(), share(file)), Cancel: Toasts.unpin });
  }

  document.addEventListener("click", async (event) => {
    const link = navigator.standalone && event.target.closest("a[download], a[data-download]");
    if (!link) return;
    // Plain-HTTP Wi-Fi has no share sheet, but a new window can be closed.
    if (!navigator.share) return void (link.target = "_blank");
    event.preventDefault();
    Toasts.say("Getting the file…");
    const file = await fetchFile(link.href).catch(() => Toasts.say("The file did not arrive. Try again.", "refused"));
    if (file) share(file);
  });
})();
