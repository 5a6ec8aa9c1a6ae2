from django.urls import URLPattern, path

from campaigns.views import exports, imports, printing

in_campaign = [
    path("import", imports.choose_file, name="import"),
    path("import/<uuid:upload>", imports.preview, name="import-preview"),
    path("imports/<uuid:event>/undo", imports.undo, name="undo-import"),
    path("export", exports.choose, name="export"),
    path("export/history.<slug:kind>", exports.history, name="export-history"),
    path("export/balances.<slug:kind>", exports.balances, name="export-balances"),
    path("print", printing.party, name="print"),
    path("print/<uuid:character>", printing.character, name="print-character"),
]
outside: list[URLPattern] = []
