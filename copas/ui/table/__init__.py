"""The table as one seat hears it, and its collaborators."""
