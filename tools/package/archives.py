"""Files in memory, and archives of them that are the same bytes on every build."""

import gzip
import io
import shutil
import tarfile
import zipfile
from pathlib import Path

Files = dict[str, bytes]  # by relative path, with forward slashes


def read_folder(folder: Path) -> Files:
    """The folder's files, without hidden ones and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and "/." not in f"/{name}" and "__pycache__" not in name
    }


def write_folder(folder: Path, files: Files) -> None:
    """Replace the folder."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files, *, deflate: bool = True) -> bytes:
    method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


def untarred(path: Path) -> Files:
    with tarfile.open(path) as archive:
        return {each.name: file.read() for each in archive if (file := archive.extractfile(each))}


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
