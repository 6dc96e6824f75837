"""What a site needs to run the engine in a browser, online or not."""

from rollbook_site.runtime.assets import Runtime, runtime_files
from rollbook_site.runtime.offline import offline_files

__all__ = ["Runtime", "offline_files", "runtime_files"]
