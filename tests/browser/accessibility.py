from axe_playwright_python.sync_playwright import Axe

_WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def assert_accessible(page):
    # Preloading would fetch the stylesheets by script, only to check for orientation locks.
    options = {"runOnly": _WCAG_AA, "resultTypes": ["violations"], "preload": False}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
