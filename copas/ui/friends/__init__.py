"""Holds the interface for playing with friends. `copas.net` defines its terms.

Only `friends_menu` and `relay_setting` load at start-up, so that playing alone loads no network
code. A visit to a table then goes through these modules:

1. `table_chooser` asks which table to host or join.
2. `connector` has `connection_planner` prepare a seat, a way to dial and perhaps a server.
3. `presenter` observes the `ClientSession`, and passes what happens to the announcers, the chat,
   the `waiting_room` and `shared_game`.
4. `shared_game` opens the `TableScreen`, with the collaborators `online_mode` and either
   `shared_autosave` or `spectator_mode`.
"""
