"""Chapter 1: What is learning?"""
