"""Opens a bare pyglet window that speaks one line to speech-dispatcher, and again at each key.

The benchmark `linux` runs it as a script, as the baseline for Copas.
"""

import os
import socket

import pyglet

pyglet.options["shadow_window"] = False
window = pyglet.window.Window(720, 420, caption="Copas")
server = socket.socket(socket.AF_UNIX)
server.connect(os.environ["SPEECHD_ADDRESS"].removeprefix("unix_socket:"))


def speak(*_: object) -> bool:
    for command in (b"CANCEL self", b"SPEAK", b"One line\r\n."):
        server.sendall(command + b"\r\n")
        server.recv(4096)
    return True


window.push_handlers(on_key_press=speak)
speak()
pyglet.app.run(None)
