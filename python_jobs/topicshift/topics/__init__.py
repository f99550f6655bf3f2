"""Finding topics in a sample, and assigning every sentence by one frozen rule."""
