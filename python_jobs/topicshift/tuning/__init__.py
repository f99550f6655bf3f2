"""Searching for better topic settings, on a sample and away from what is published."""
