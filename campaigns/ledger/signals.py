from django.dispatch import Signal

# Sent with `campaign_id` and `revision` once a write is safely stored. It only wakes live pages.
committed = Signal()
