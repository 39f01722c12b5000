"""Lays explanations out for a terminal or a page."""
