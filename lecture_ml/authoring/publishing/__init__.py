"""The files with which a lecturer's folder can be published. See docs/guide/publishing.md."""

from pathlib import Path

from lecture_ml.authoring.publishing.origin import Origin

HERE = Path(__file__).parent
# Here they have other names, so that git and GitHub do not take them for this repository's own.
COPIES = {
    ".gitignore": "gitignore.txt",
    ".github/workflows/publish.yml": "workflow.yml",
    "binder/postBuild": "postBuild.sh",
}


def files_for(origin: Origin) -> dict[Path, bytes]:
    """Return each file's content, by its place in the folder."""
    texts = {place: (HERE / name).read_text(encoding="utf-8") for place, name in COPIES.items()}
    texts["requirements.txt"] = origin.requirement("book") + "\n"
    texts["binder/requirements.txt"] = origin.requirement("notebook") + "\n"
    texts["binder/runtime.txt"] = "python-3.12\n"
    files = {Path(place): text.encode() for place, text in texts.items()}
    if origin.wheel:
        files[Path(origin.address)] = origin.wheel.read_bytes()
    return files
