"""The parts of the Curtain tab."""
