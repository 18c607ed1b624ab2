"""Run any cell of a chapter as if the chapter had been run from the top, with the least work.

The variables stay from one run to the next, each with a note of its version. An earlier part is
run only if a variable is not in the version that is needed. So the order of the reader's clicks
makes no difference, and a cell that draws random numbers gives the same ones each time.
"""

from collections.abc import Callable, Sequence

from lecture_ml.checking.pristine import Pristine
from lecture_ml.site.browser.worker.parts import Part, Versions, parts_of
from lecture_ml.site.browser.worker.statements import Interpreter, Shown

UNKNOWN = 0  # the version of a value that no run from the top would give


class Session:
    """The variables of one chapter."""

    def __init__(self) -> None:
        self.interpreter = Interpreter()
        self.held: Versions = {}
        self.pristine = Pristine(())

    def run(
        self, sources: Sequence[str], cell: int, tell: Callable[[int, int], None] = lambda *_: None
    ) -> dict[int, Shown]:
        """Run a cell, after what it needs. Return what each cell that ran to its end has shown.

        An error ends the run. ``tell(done, total)`` hears how many earlier cells have run so far.
        """
        parts = parts_of(sources[: cell + 1])
        chosen = {place for place, part in enumerate(parts) if part.cell == cell}
        while more := self._still_needed(parts, chosen):
            chosen |= more
        cells = sorted({parts[place].cell for place in chosen})
        shown = {}
        try:
            for place in sorted(chosen):
                part = parts[place]
                tell(cells.index(part.cell), len(cells) - 1)
                result = self._run_part(parts, place, chosen, sources[part.cell])
                is_last = place + 1 == len(parts) or parts[place + 1].cell != part.cell
                if result.error or is_last:
                    shown[part.cell] = result
                if result.error:
                    break
        finally:
            self.pristine.restore()  # this undoes `np.set_printoptions`, so that must run again
            for place in chosen:
                self.held |= dict.fromkeys(parts[place].names.configures, UNKNOWN)
        return shown

    def _run_part(self, parts: list[Part], place: int, chosen: set[int], source: str) -> Shown:
        part = parts[place]
        self.interpreter.forget(_too_early(part, self.held))
        result = self.interpreter.run(part, source, [each.text for each in parts[:place]])
        _note(part, self.held, chosen)
        if result.error:
            self.held |= dict.fromkeys(part.after, UNKNOWN)
        return result

    def _still_needed(self, parts: list[Part], chosen: set[int]) -> set[int]:
        """Go through the chosen parts without running them, and return any that one would lack."""
        held = dict(self.held)
        for part in (parts[place] for place in sorted(chosen)):
            for name in sorted(part.names.reads & part.before.keys()):
                # Names share a value only if they were set in one run, so those are set again.
                is_ready = held.get(name) == part.before[name] and name not in part.names.shared
                if not is_ready and (left := set(part.makers[name]) - chosen):
                    return {max(left)}
            _note(part, held, chosen)
        return set()


def _too_early(part: Part, held: Versions) -> set[str]:
    """Return the names that only a later cell has set, or a text that has since been edited."""
    return (part.names.reads & held.keys()) - part.before.keys()


def _note(part: Part, held: Versions, chosen: set[int]) -> None:
    """Bring the versions up to date with a run of this part."""
    for name in _too_early(part, held):
        del held[name]
    for name, version in part.after.items():
        is_new = name in part.names.sets or name not in part.before
        is_linked = name not in part.names.shared or chosen.issuperset(part.makers.get(name, ()))
        follows_on = is_linked and held.get(name) == part.before.get(name)
        held[name] = version if is_new or follows_on else UNKNOWN
