"""Why a file could not be used, as the name of a message: the system's own words may be foreign."""

import errno

_CAUSES = {
    errno.ENOENT: "cause-no-folder",
    errno.ENOTDIR: "cause-no-folder",
    errno.EISDIR: "cause-is-folder",
    errno.EACCES: "cause-not-allowed",
    errno.EPERM: "cause-not-allowed",
    errno.EROFS: "cause-not-allowed",
    errno.ENOSPC: "cause-disk-full",
    errno.EINVAL: "cause-bad-name",
    errno.ENAMETOOLONG: "cause-bad-name",
}


def cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0, "cause-unknown")
