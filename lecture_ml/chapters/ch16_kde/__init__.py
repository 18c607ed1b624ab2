"""Chapter 16: Histograms and KDE."""
