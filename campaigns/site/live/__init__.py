"""Tells open pages a campaign's revision whenever it changes; they then refetch what they show.

`views` admits a viewer as any page would, `stream` keeps the connection without a thread, and one
`watcher` in each process reads the database for them all.
"""
