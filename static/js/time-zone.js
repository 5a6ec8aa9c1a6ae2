// Starts a new campaign in the browser's own time zone, if the server knows it.
"use strict";

(() => {
  const select = document.querySelector("select[name=time_zone]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
})();
