// Each seat's balances as this browser last saw them, by campaign, for the offline page.
"use strict";

const Summaries = (() => {
  const PREFIX = "summary:";
  const all = () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(localStorage.getItem(key)));
  const keep = (summary) => localStorage.setItem(PREFIX + summary.home, JSON.stringify({ ...summary, seenAt: Date.now() }));
  const drop = (summary) => localStorage.removeItem(PREFIX + summary.home);
  return { all, keep, drop };
})();
