"""The dispute file: its schema, forgiving loading, and the one-line link syntax."""
