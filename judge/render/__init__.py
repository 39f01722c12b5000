"""Lays explanations out for a terminal or a page."""

Styled = tuple[str, str | None]
"""Text, and its style for `terminal.echo`."""
