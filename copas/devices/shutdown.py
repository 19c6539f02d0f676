"""Stops the scheduler when the system ends the program, so that the last save is finished.

That covers SIGHUP, SIGINT and SIGTERM, and on Windows the events in `session_end.py`. The game then
closes as usual, with status 0. If it has not closed after `GRACE_SECONDS`, it ends with status 1.
Windows itself allows only about 5 seconds.

A host with guests is not asked first, as they would be at Quit or at Control+C in a terminal.
"""

import os
import signal
import sys
import time
from threading import Thread

from copas.timeouts import scale_timeout
from copas.ui.core.scheduler import Scheduler

GRACE_SECONDS = scale_timeout(20.0)  # Longer than the wait for the last save.


def stop_on_shutdown(scheduler: Scheduler) -> None:
    def end(*_: object) -> None:
        """Blocks until the process ends, since Windows kills it as soon as this returns."""
        scheduler.stop()
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    if sys.platform == "win32":
        from copas.devices.session_end import await_session_end

        Thread(target=await_session_end, args=[end], name="shutdown", daemon=True).start()
    else:
        # A thread waits on the wake-up pipe. A signal handler would run in the main thread, which
        # may be asleep or hold the loop's locks.
        signalled, wakeup = os.pipe()
        os.set_blocking(wakeup, False)
        signal.set_wakeup_fd(wakeup)
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            if signal.getsignal(number) != signal.SIG_IGN:  # A signal that nohup ignores stays so.
                signal.signal(number, lambda *_: None)
        Thread(target=lambda: end(os.read(signalled, 1)), name="shutdown", daemon=True).start()
