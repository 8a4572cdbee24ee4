"""Cells from a workbook: a zip archive of XML files, in Excel's format or LibreOffice's."""

from __future__ import annotations

import io
import zipfile
import zlib

from ....limits import MAX_FILE_BYTES, MEGABYTE
from ....problems import InputError
from ..cell import Tab
from .archive import Archive
from .chat_exports import whatsapp_text
from .ods import read_ods
from .xlsx import read_xlsx

# What zipfile, expat's callers and float() raise for a file that is cut or altered.
_DAMAGED_FILE_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError),
    *(LookupError, ValueError, OverflowError),
)


def read_workbook(content: bytes) -> list[Tab] | str:
    """Its tabs; or a text, if the archive proves to be an exported chat."""
    if not content.startswith(b"PK"):
        # Excel wraps a workbook that has a password in its old container.
        is_locked = "EncryptedPackage".encode("utf-16-le") in content
        raise InputError("file-is-workbook", case="password" if is_locked else "xls")
    if len(content) > MAX_FILE_BYTES:
        raise InputError("file-is-workbook", case="large", limit=MAX_FILE_BYTES // MEGABYTE)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            return _contents(Archive(file))
    except InputError:
        raise
    except _DAMAGED_FILE_ERRORS:
        raise InputError("file-is-workbook", case="damaged") from None


def _contents(archive: Archive) -> list[Tab] | str:
    if "xl/workbook.xml" in archive.names:
        return read_xlsx(archive)
    if any(name.endswith((".iwa", "Index.zip")) for name in archive.names):
        raise InputError("file-is-workbook", case="numbers")  # Apple Numbers
    manifest = "META-INF/manifest.xml"
    events = archive.events(manifest) if manifest in archive.names else ()
    if any(tag == "encryption-data" for _, tag, _ in events):
        raise InputError("file-is-workbook", case="password")
    if "content.xml" in archive.names and (tabs := read_ods(archive)):
        return tabs
    if chat := whatsapp_text(archive):
        return chat
    raise InputError("file-is-workbook")
