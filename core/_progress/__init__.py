"""What a player has done over time: results against par, daily boards and the streak."""
