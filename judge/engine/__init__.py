"""The rules engine. It is handed its cards, does no input or output, and holds no sentence or card name."""
