"""Helps translators: it checks a language, and writes the lists in its pages."""
