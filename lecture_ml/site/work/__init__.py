"""The slow part of a build: running the chapters, and drawing their demos' frames.

Each job runs in a process of its own, and reports which files it read. Its result is kept until
one of those files changes. ``docs/reference/site.md`` describes the caches.
"""
