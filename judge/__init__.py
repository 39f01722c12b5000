"""Rulings on Yu-Gi-Oh! disputes, explained step by step."""
