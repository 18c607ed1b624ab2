"""Start, test and write out a lecturer's own declarations. See docs/guide/edition.md."""
