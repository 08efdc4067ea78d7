"""What Qt cannot do for the curtain, in one small back end for each desktop."""
