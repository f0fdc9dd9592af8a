"""What the analyzer, review, drills and progress widgets share."""
