"""Opening a zip that anyone may have made."""

import io
import zipfile
import zlib
from collections.abc import Callable

from engine.core.errors import RefusedError

MOST_FILES = 5_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unzip(data: bytes, wanted: Callable[[str], bool], most_bytes: int) -> dict[str, bytes]:
    """The files whose paths are `wanted`. In memory, so a path can point nowhere."""
    if data.count(b"PK\x01\x02") > MOST_FILES:  # counted first, as listing a million takes long
        raise RefusedError(f"The file has over {MOST_FILES:,} files packed in it.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if wanted(each.filename)]
            if sum(each.file_size for each in members) > most_bytes:
                raise RefusedError(f"The file unpacks to over {most_bytes // 10**6} MB. Split it.")
            # zipfile unpacks the other methods with no bound, whatever size was declared.
            if any(each.compress_type > zipfile.ZIP_DEFLATED for each in members):
                raise RefusedError("The file is packed in an unusual way. Make an ordinary zip.")
            return {each.filename: archive.open(each).read(each.file_size) for each in members}
    except _DAMAGE as error:
        raise RefusedError("The file is damaged or has a password. Save it again.") from error
