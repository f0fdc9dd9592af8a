"""The course: its list of lessons, and the exercises that the lessons are made of."""
