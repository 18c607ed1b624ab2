"""Submissions in, marks out.

``matching`` and ``platforms`` find each student's files. ``marker`` marks exercises, and
``homework`` marks homework, by ``reading`` the answers or by ``running`` the code in a ``sandbox``.
``hidden`` judges what has a secret solution, and ``written`` gathers what a person must mark.
A ``scheme`` says what counts. ``classes`` marks everyone, and ``results`` writes it all down.
"""
