// Says so if the scripts that keep a page live could not run. It is ES5, so that any browser can run it.
addEventListener("load", function () {
  try {
    // Naming a script that did not run throws.
    void [Live, Page, Morph, Idiomorph, htmx];
  } catch (missing) {
    var banner = document.querySelector(".offline");
    banner.textContent = "This page cannot update itself in this browser. Reload it to see what is new.";
    banner.hidden = false;
    banner.setAttribute("data-for-good", "");
  }
});
