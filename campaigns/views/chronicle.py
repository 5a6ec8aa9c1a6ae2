from django.http import HttpResponse

from campaigns.queries.chronicle import course, economy, feats
from campaigns.queries.chronicle.annals import Annals
from campaigns.views.charts import step_chart
from campaigns.views.page import Page, seated


@seated
def chronicle(page: Page) -> HttpResponse:
    annals = Annals(page.viewer)
    rises = course.rises(annals)
    return page.render(
        "chronicle/chronicle.html",
        nights=course.nights(annals, rises),
        attendance=course.attendance(annals),
        trends=[(trend, step_chart(trend.held)) for trend in course.trends(annals)],
        levels=course.highest(rises),
        bests=list(feats.bests(annals)),
        reports=list(economy.reports(annals)) if page.viewer.is_gm else [],
    )
