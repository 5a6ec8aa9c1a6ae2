"""The feed: news of a campaign, posted to a Discord channel through a webhook.

No action knows of it. `gathering` follows the campaign's event numbers and queues posts,
`wording` puts each into words, and `sending` hands them to `client`, one at a time.
"""
