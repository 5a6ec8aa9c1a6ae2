// The Server page's checks that only a browser can make.
"use strict";

(() => {
  const trial = document.getElementById("live-trial");
  const origin = document.getElementById("other-origin");

  function show(outcome) {
    for (const row of trial.children) row.hidden = row.dataset.outcome !== outcome;
    const isFaulty = Boolean(document.querySelector("[data-fault]:not([hidden])"));
    document.getElementById("all-well").hidden = isFaulty || outcome === "trying";
    document.getElementById("checking").hidden = isFaulty || outcome !== "trying";
    document.getElementById("needs-you").hidden = !isFaulty;
  }

  origin.hidden = location.origin === origin.dataset.origin;
  show("trying");
  Live.isPrompt(trial.dataset.url).then((isPrompt) => show(isPrompt ? "prompt" : "held"));
})();
