"""Turns the engine's events into sentences, for the judge or for the players."""
