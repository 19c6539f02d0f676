"""Maps an operating-system error to the ID of a message that explains it.

The system's own text is not used, because it may not be in the player's language.
"""

import errno

_CAUSES = {
    errno.ENOENT: "cause-no-folder",
    errno.ENOTDIR: "cause-no-folder",
    errno.EISDIR: "cause-is-folder",
    errno.EACCES: "cause-not-allowed",
    errno.EPERM: "cause-not-allowed",
    errno.EROFS: "cause-not-allowed",
    errno.ENOSPC: "cause-disk-full",
    errno.EFBIG: "cause-too-large",
    errno.EILSEQ: "cause-encoding",
    errno.EINVAL: "cause-bad-name",
    errno.ENAMETOOLONG: "cause-bad-name",
}
_PORT_FORBIDDEN = (errno.EACCES, errno.EPERM, 10013)  # 10013 is WSAEACCES, on Windows.


def file_error_cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0, "cause-unknown")


def listen_error_cause(error: Exception) -> str:
    """Returns the ID of the message that says why a port could not be opened."""
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return "cause-port-in-use"
    return "cause-port-barred" if number in _PORT_FORBIDDEN else "cause-not-this-computer"
