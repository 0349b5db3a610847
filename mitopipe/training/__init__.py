"""Training a model bundle from labelled images."""
