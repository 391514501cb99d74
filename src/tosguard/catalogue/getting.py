"""Installing a model from the catalogue."""

from __future__ import annotations

import shutil

from tosguard.catalogue import store
from tosguard.catalogue.converter import require_converter
from tosguard.catalogue.disk import appearing_whole, checksum, require_room
from tosguard.catalogue.download import bytes_in, download
from tosguard.catalogue.entries import Entry
from tosguard.catalogue.fitness import require_language_model, require_memory
from tosguard.catalogue.installed import InstalledModel, installed_as, require_installed
from tosguard.catalogue.tuned import require_intact
from tosguard.catalogue.upkeep import require_sound
from tosguard.core.admin_settings import require_downloads
from tosguard.core.files import make_folder
from tosguard.core.progress import OnProgress


def get(entry: Entry, on_progress: OnProgress) -> InstalledModel:
    """Whatever can be refused is refused before the first byte is fetched."""
    with store.changing(entry.name) as folder:
        if installed := installed_as(entry.name):
            require_sound(installed, on_progress)
            return installed
        require_downloads()
        require_memory(entry.name, entry.size)
        if entry.convert:
            require_converter()
        if entry.adapter:
            require_intact(entry.adapter)
        downloads = store.downloads_folder(entry.name)
        make_folder(downloads)
        to_come = sum(file.size - bytes_in(downloads / file.name) for file in entry.files)
        require_room(folder, to_come + (entry.size if entry.convert else 0))
        for file in entry.files:
            download(entry, file, downloads / file.name, on_progress)

        if entry.convert:
            from tosguard.catalogue.converter.adapter import read_adapter
            from tosguard.catalogue.converter.convert import convert

            model = downloads / f"{entry.name}{store.GGUF_SUFFIX}"
            adapter = read_adapter(entry.adapter.path) if entry.adapter else None
            convert(downloads, model, entry.name, entry.convert, on_progress, adapter)
            sha256 = checksum(model, on_progress)
        else:
            model, sha256 = downloads / entry.files[0].name, entry.files[0].sha256
        require_language_model(model)
        target = folder / f"{entry.name}{store.GGUF_SUFFIX}"
        store.write_checksum(target, sha256)
        with appearing_whole(target) as partial:
            model.replace(partial)
        shutil.rmtree(downloads, ignore_errors=True)
        return require_installed(entry.name)
