"""Submissions in, marks out.

``matching`` and ``platforms`` find each student's files. ``marker`` marks exercises, and
``homework`` marks homework, by ``reading`` the answers or by ``running`` the code in a ``sandbox``.
``classes`` does that for everyone, and ``results`` writes it all down.
"""
