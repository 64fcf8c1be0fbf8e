"""The manual's figures in its order, by themselves or within a reader's copy of its text."""
