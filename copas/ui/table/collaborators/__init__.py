"""Holds the collaborators, which each add one feature to a `TableScreen`.

A kind of table, such as a lesson or a daily deal, is a list of them. `defaults.py` names those that
every table has. The ones for games with friends are in `ui/friends`.
"""
