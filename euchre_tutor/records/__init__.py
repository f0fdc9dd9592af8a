"""Everything that outlives a visit: saves, links and Euchre Game Notation files."""
