"""Keep what a student's code prints, without letting a loop fill the memory or the page."""

import io

WHOLE = 6000  # characters that are shown in full
END = 600  # of anything longer, so many are shown from each end


class Printed(io.TextIOBase):
    """A stream that remembers its beginning and its end."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.first, self.last, self.length = "", "", 0

    def write(self, text: str) -> int:
        if self.length < WHOLE:
            self.first += text[: WHOLE - self.length]
        self.last = (self.last + text[-END:])[-END:]
        self.length += len(text)
        return len(text)

    def getvalue(self) -> str:
        """Return the text, with a word on what is left out."""
        if self.length <= WHOLE:
            return self.first
        # Cut between lines, where there are any.
        first = self.first[:END].rpartition("\n")[0] or self.first[:END]
        last = self.last.rstrip().partition("\n")[2] or self.last
        missing = self.length - len(first) - len(last)
        note = f"{missing:,} characters are left out here. Up to {WHOLE:,} are shown in full."
        return f"{first}\n[{note}]\n{last}"
