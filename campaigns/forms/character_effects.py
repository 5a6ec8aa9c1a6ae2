from campaigns.forms.spending import SpendForms

FORMS: SpendForms = {}
