"""What a zip archive holds: a workbook, in Excel's format or LibreOffice's, or an exported chat."""

import io
import zipfile
import zlib
from pyexpat import ExpatError

from ....limits import MAX_CHAT_BYTES, MAX_FILE_BYTES, MEGABYTE
from ....problems import InputError
from ...text import decode
from ..cell import Tab, check_cell_count
from .archive import Archive
from .ods import read_ods
from .xlsx import read_xlsx

# What zipfile, expat and float() raise for a file that is cut or altered.
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError)


def read_workbook(content: bytes) -> list[Tab] | str:
    """Its tabs; or a text, if the archive proves to be an exported chat."""
    if not content.startswith(b"PK"):
        # Excel wraps a workbook that has a password in its old container.
        is_locked = "EncryptedPackage".encode("utf-16-le") in content
        raise InputError("file-is-workbook", case="password" if is_locked else "xls")
    if len(content) > MAX_CHAT_BYTES:
        raise InputError("file-too-large", case="zip", limit=MAX_CHAT_BYTES // MEGABYTE)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            return _contents(Archive(file), len(content))
    except InputError:
        raise
    except (*_DAMAGED, LookupError, ValueError, OverflowError):
        raise InputError("file-is-workbook", case="damaged") from None


def _contents(archive: Archive, size: int) -> list[Tab] | str:
    # WhatsApp zips a chat with its attachments, which may be text files too.
    texts = [name for name in archive.names if name.endswith(".txt") and "/" not in name]
    chats = [name for name in texts if name == "_chat.txt" or "WhatsApp" in name] or texts
    if len(chats) == 1:
        return decode(archive.read(chats[0]))
    if size > MAX_FILE_BYTES:
        raise InputError("file-is-workbook", case="large", limit=MAX_FILE_BYTES // MEGABYTE)
    if any(name.endswith((".iwa", "Index.zip")) for name in archive.names):
        raise InputError("file-is-workbook", case="numbers")  # Apple Numbers
    if list(archive.tree("META-INF/manifest.xml").iter("encryption-data")):
        raise InputError("file-is-workbook", case="password")
    tabs, count = [], 0
    for tab in read_xlsx(archive) if "xl/workbook.xml" in archive.names else read_ods(archive):
        check_cell_count(count := count + sum(map(len, tab.rows)))
        tabs.append(tab)
    if not tabs:
        raise InputError("file-is-workbook")
    return tabs
