"""How a puzzle's cells share an area, in whole pixels."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TileLayout:
    columns: int
    rows: int
    width: int
    height: int

    @property
    def gutter(self) -> int:
        return max(2, min(min(self.width // self.columns, self.height // self.rows) // 30, 4))

    @property
    def tile_size(self) -> tuple[int, int]:
        gutter = self.gutter
        return (
            max(1, (self.width - gutter) // self.columns - gutter),
            max(1, (self.height - gutter) // self.rows - gutter),
        )

    def corner(self, cell: int) -> tuple[int, int]:
        """A tile's top left. What rounding leaves over is shared by the outer margins."""
        row, column = divmod(cell, self.columns)
        across, down = (side + self.gutter for side in self.tile_size)
        left = (self.width + self.gutter - across * self.columns) // 2
        top = (self.height + self.gutter - down * self.rows) // 2
        return left + column * across, top + row * down

    def cell_at(self, x: int, y: int) -> int | None:
        """The cell whose tile would lie under this point."""
        width, height = self.tile_size
        for cell in range(self.columns * self.rows):
            left, top = self.corner(cell)
            if left <= x < left + width and top <= y < top + height:
                return cell
        return None
