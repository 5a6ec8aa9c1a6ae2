from django import template

from campaigns.systems.experience import queries

register = template.Library()
register.filter(queries.marks_of)
register.filter("experience_currency", queries.currency_in)
