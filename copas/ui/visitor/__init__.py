"""Holds the interface of a visitor, who plays in a browser at someone else's server.

The waiting room and the table are those of `friends`. What differs is all that leads to them. A
visitor's app is never given a path, a socket or an address to dial. It reaches the machine that it
runs on only through `ports.VisitorServices`, and an import rule keeps this package from the rest.

- `app` joins the parts, and `front_menu` stands in for the main menu.
- `profile` keeps the visitor's name, settings, seats and progress in their record.
- `tables` joins, opens and returns to tables. `solo` adapts one to a game against computers.
- `listed_tables` is the list of a server with a lobby, and `coaching` gives hints and reviews.
- `grading` gives the visitor a rating, for the matched level.
"""
