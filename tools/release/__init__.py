"""Builds the Windows downloads, and checks a release before it goes out."""
