# conda-forge's Voila is older than the one the tutor needs, so postBuild takes the packages from PyPI.
name: rulebook-tutor
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
