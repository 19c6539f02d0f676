"""Finds the positions of the course. Run: python -m tools.course --help"""
