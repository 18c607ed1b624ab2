"""Chapter 23: Regression trees and boosting."""
