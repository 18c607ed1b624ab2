"""Gradescope, whose folders, such as ``submission_9001``, are listed in a file beside them."""

from collections.abc import Iterator
from pathlib import Path

from lecture_ml.marking.platforms.base import Piece, Platform, matches
from lecture_ml.papers.people import Person


class Gradescope(Platform):
    """A folder belongs to each student who is listed for it. No marks can be sent back."""

    name = "Gradescope"

    def pieces(self, found: list[Path]) -> Iterator[Piece]:
        for index, _ in matches(r"submission_metadata\.yml", found):
            import yaml

            try:  # this loader leaves every value as text, so a student number keeps its zeros
                records = yaml.load(index.read_bytes(), yaml.BaseLoader)
                for path, _ in matches(r"submission_\d+", found):
                    record = records.get(path.name, {})
                    time = str(record.get(":created_at", ""))
                    for who in record.get(":submitters", []):
                        ids = tuple(who[key] for key in (":email", ":sid") if who.get(key))
                        person = Person(who[":name"], ids)
                        yield Piece(path, person.key, person, path.name, time=time)
                        yield Piece(index, person.key, person, None)
            except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
                message = f"{index.name} is damaged. Export the submissions again."
                raise ValueError(message) from error
