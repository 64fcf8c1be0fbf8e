blurb = For one. Hold the line against eighteen monsters. The title is our own.
