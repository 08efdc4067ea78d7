"""Seeded generators of every image that Triptych ships."""
