"""Serves a site."""
