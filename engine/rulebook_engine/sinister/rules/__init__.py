"""The rules, a module for each section of the manual.

A function that is also a field of `SinisterRules` is always called through that field, so it can be replaced.
"""
