from axe_playwright_python.base import AXE_SCRIPT

_WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Preloading would fetch the stylesheets by script, only to check for orientation locks.
_RUN = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}"""


def violations(page, rules=_WCAG_AA):
    """What axe finds against `rules`, which are its tags or its rules' ids."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_RUN, rules)


def assert_accessible(page):
    found = violations(page)
    assert found == [], (page.url, found)
