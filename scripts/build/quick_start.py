"""Ships in the page's standard library as `sitecustomize`, so Python runs it as it starts."""

import gc
import zipimport


def _compiled_file(self: zipimport.zipimporter, fullname: str) -> str:
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


# zipimport reads a module twice, the first time only to learn its file's name. In our archives
# that is always the .pyc.
zipimport.zipimporter.get_filename = _compiled_file  # type: ignore[method-assign]

# Importing makes many objects and hardly any garbage.
gc.set_threshold(50_000)
