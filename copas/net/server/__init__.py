"""Holds the cards of many tables, and sends each seat only what it may know."""
