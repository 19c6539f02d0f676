"""Why a file or port could not be used, as a message's name: the system's words may be foreign."""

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
_BARRED = (errno.EACCES, errno.EPERM, 10013)  # The last is Windows' own.


def file_error_cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0, "cause-unknown")


def listen_error_cause(error: Exception) -> str:
    """Why a port could not be opened."""
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return "cause-port-in-use"
    return "cause-port-barred" if number in _BARRED else "cause-not-this-computer"
