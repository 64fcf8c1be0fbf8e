"""The rules, a module for each section of the manual."""
