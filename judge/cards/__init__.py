"""What a card is: its stats and the effect language."""
