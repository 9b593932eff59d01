"""The stylesheet, scripts and pictures, in one folder named for its content."""

from hashlib import sha256

from rcssmin import cssmin

from generator.problems import Report
from generator.render.palette import palette_css
from generator.render.scripts import BUNDLE_INDEX, SERVICE_WORKER, Scripts
from generator.sources.site import Sources


class Assets:
    def __init__(self, sources: Sources, own_css: str, report: Report) -> None:
        """A sheet that a template declares is a file of its own. The others are joined into site.css."""
        self.scripts = Scripts(sources.assets, report)
        contents = {
            name: data
            for name, data in sources.assets.items()
            if not (
                name.endswith(".css")
                or name in self.scripts.sources
                or name in (BUNDLE_INDEX, SERVICE_WORKER)
            )
        }
        declared = {f"css/{name}" for template in sources.templates.values() for name in template.sheets}
        common = []
        for name, data in sources.assets.items():
            if name in declared:
                # Beside site.css, for the addresses in the host's rules, which must still come last.
                contents[name.removeprefix("css/")] = (cssmin(data.decode()) + own_css).encode()
            elif name.endswith(".css"):
                common.append(data.decode())
        contents["site.css"] = (cssmin("".join([*common, palette_css()])) + own_css).encode()

        # Everything is cached for a while, and new pages must never meet old scripts.
        self.folder = f"assets/{sha256(repr(sorted(contents.items())).encode()).hexdigest()[:10]}/"
        self.files = {self.folder + name: data for name, data in contents.items()}
