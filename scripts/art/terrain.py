"""Land seen in perspective, with a low light from one side that casts shadows."""

import numpy as np

from .canvas import Canvas
from .fields import Field, blur, sample, smoothstep, unit


class Terrain:
    """A grid of ground points: a row for each distance, a column for each column of pixels."""

    def __init__(self, canvas: Canvas, near: float, far: float, rows: int = 900) -> None:
        self._canvas = canvas
        self.z = np.geomspace(near, far, rows, dtype=np.float32)[:, None]
        self.x = (canvas.x - canvas.x.mean()) * self.z

    def normals(self, height: Field) -> Field:
        across = np.gradient(height, axis=1) * self._canvas.height / self.z
        along = np.gradient(height, axis=0) / np.gradient(self.z, axis=0) - across * self.x / self.z
        return unit(np.stack([-across, np.ones_like(across), -along], -1))

    def sunlight(self, height: Field, side: int, elevation: float, front: float = 0.3) -> Field:
        """Direct light from the left (side -1) or the right (side 1)."""
        above_ray = (height - side * self.x * elevation)[:, ::-side]
        buried = (np.maximum.accumulate(above_ray, axis=1) - above_ray)[:, ::-side]
        facing = self.normals(height) @ unit(np.array([side, elevation, -front], np.float32))
        return np.asarray(facing.clip(0) * blur(smoothstep(0.004 * self.z, 0, buried), 1.2))

    def draw(self, height: Field, colour: Field, horizon: float, eye: float) -> None:
        canvas = self._canvas
        skyline = np.minimum.accumulate(horizon + (eye - height) / self.z)
        steps = np.arange(len(self.z))
        seen = []
        for offset in np.array([-0.33, 0, 0.33]) / canvas.height:
            rows = [np.interp(-canvas.y[:, 0] + offset, -column, steps) for column in skyline.T]
            seen.append(sample(colour, np.arange(canvas.width), np.array(rows, np.float32).T))
        canvas.paint(np.mean(seen, 0), canvas.inside(canvas.y - skyline[-1]))
