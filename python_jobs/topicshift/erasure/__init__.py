"""Erasing a person's or a document's text, and keeping it out."""
