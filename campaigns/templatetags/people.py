from django import template

from campaigns.views import way_across

register = template.Library()
register.filter("is_offered_a_way_across", way_across.is_offered)
