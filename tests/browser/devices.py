import re

from tests import installs
from tests.table import claim

PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1280, "height": 800}

# Chromium also logs refusals and lost connections as errors; tests cause both on purpose.
_EXPECTED = re.compile(
    r"status of 4\d\d|Status Error Code 4\d\d|net::ERR_"
    r"|^htmx:(afterRequest|sendError|sendAbort|timeout)"
)
_REPORT_CSP = """document.addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`))"""


class Devices:
    """Separate browsers, and a list of whatever went wrong in any of them."""

    def __init__(self, browser, server):
        self.problems = []
        self._browser = browser
        self._server = server
        self._contexts = []

    def visit(self, player=None, path=None, **options):
        """Opens `path`, or else the player's campaign. Options go to Playwright's context."""
        # Playwright cannot route a request that a service worker has taken.
        usual = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
        context = self._new_context(**usual | options)
        if player:
            person = claim(player)
            context.add_cookies(
                [
                    {"name": name, "value": value, "url": self._server.url}
                    for name, value in installs.cookies_of(person).items()
                ]
            )
        page = context.new_page()
        page.goto(path or (f"/c/{player.campaign_id}/" if player else "/"))
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _new_context(self, **options):
        context = self._browser.new_context(base_url=self._server.url, **options)
        self._contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(_REPORT_CSP)
        context.on("console", self._note_message)
        context.on("weberror", lambda thrown: self.problems.append(str(thrown.error)))
        context.on("response", self._note_response)
        return context

    def _note_message(self, message):
        if message.type == "error" and not _EXPECTED.search(message.text):
            self.problems.append(message.text)

    def _note_response(self, response):
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            self.problems.append(f"{response.status} from {response.url}")
