"""Makes a web browser a third device for the game, beside the window and the terminal.

The page, in `page/`, has no rules, wording or game state. Each browser gets an `App` of its own in
this process, and all of them run on the server's one event loop. A tap goes like this:

1. `site` has served the page, and hands its WebSocket to `sessions`, which finds the browser's
   session by the secret in its greeting, or starts one.
2. `session` gives the action to the `App`, through a `LoopScheduler`.
3. What the app says and plays collects in `browser_output`.
4. When the scheduler has nothing more to run, the session sends one frame: that output, and the
   app's `Picture` if it has changed. `protocol` declares the frames in both directions.

A session outlives its socket, so a reload, a second tab or a phone that slept finds the same
screen. Once a session is gone, the secret still reclaims its seat, through a new one.

A visitor's app can reach only its table. `own_game` instead serves the whole game, with the
player's own files, to this computer's browser.
"""
