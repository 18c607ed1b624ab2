"""Make the site follow a lecturer's own edition. See docs/guide/edition.md."""

import os
import shutil
from difflib import get_close_matches
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from lecture_ml.authoring.proofs import prove
from lecture_ml.exercises.catalogue import slugs
from lecture_ml.material import edition, settings
from lecture_ml.site.edition import guides, links
from lecture_ml.site.edition.contents import parts


def setup(app: Sphinx) -> None:
    """The course is the folder that is being built, here and in every notebook's kernel."""
    os.environ[edition.VARIABLE] = str(app.srcdir)
    app.add_config_value("lecture_ml_withhold", [], "env")
    app.connect("config-inited", _check, priority=100)
    app.connect("config-inited", _check_contents, priority=950)  # once _toc.yml has been read
    app.connect("env-get-outdated", _all_if_contents_changed)
    app.connect("build-finished", _delete_cut_pages, priority=100)
    links.setup(app)
    guides.setup(app)


def _check(app: Sphinx, config: Config) -> None:
    """Stop with one plain line. Any other exception would be buried in Sphinx's traceback."""
    known = [int(slug[:2]) for slug in slugs()]
    try:
        if not set(settings.withheld()) <= set(known):
            raise ValueError(settings.HOW_TO_WITHHOLD)
    except ValueError as fault:
        raise SystemExit(f"{fault} The chapters are: {known}.") from None
    try:
        prove()
    except edition.DeclarationError as fault:
        raise SystemExit(str(fault)) from None


def _check_contents(app: Sphinx, config: Config) -> None:
    """Sphinx would run the notebooks, blame the welcome page, and take the chapter for cut."""
    folder, ends = Path(app.srcdir), config.source_suffix
    for name in config.external_site_map:
        if not any((folder / f"{name}{end}").is_file() for end in ("", *ends)):
            files = [path for path in folder.glob("book/**/*") if path.suffix in ends]
            there = [path.relative_to(folder).with_suffix("").as_posix() for path in files]
            advice = "".join(f" Did you mean {n}?" for n in get_close_matches(name, there, 1, 0.8))
            raise SystemExit(f"_toc.yml lists {name}, but there is no such page.{advice}")


def _all_if_contents_changed(app: Sphinx, *_: object) -> set[str]:
    """Any page may link to one that has come or gone, and every page has the menu."""
    before, now = getattr(app.env, "lecture_ml_parts", None), parts(app)
    vars(app.env)["lecture_ml_parts"] = now
    return set() if before == now else app.env.found_docs


def _delete_cut_pages(app: Sphinx, error: Exception | None) -> None:
    """Sphinx leaves what an earlier build wrote, and it would be published with the rest."""
    if error or app.builder.name != "html":
        return
    site, kept = Path(app.outdir), app.env.found_docs
    for source in list((site / "_sources").rglob("*")):
        docname = source.relative_to(site / "_sources").with_suffix("").as_posix()
        if source.suffix in app.config.source_suffix and docname not in kept:
            for path in (source, Path(f"{source}.js"), site / f"{docname}.html"):
                path.unlink(missing_ok=True)
    shown = {name for docname in kept for name in app.env.metadata[docname].get("demos", ())}
    for frames in list(site.glob("_demos/*")):
        if frames.name not in shown:
            shutil.rmtree(frames)
