"""Runs a match for the screens that look at it: it thinks for the computers, and answers messages."""
