"""A notation from two files without C: their //@ marks say all that re2c's and lemon's rules do not."""
