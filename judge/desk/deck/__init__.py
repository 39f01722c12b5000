"""Deck checks: reading deck lists and limit lists, and finding every fault."""
