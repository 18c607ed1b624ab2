#!/usr/bin/env bash
# Binder runs this once, when it builds the image. Without the files, chapter 19 uses simulated data.
lecture-ml fetch-sdss || echo "The SDSS files were not fetched; chapter 19 will use its simulated sample."
