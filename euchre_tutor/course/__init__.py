"""The course: its list of lessons, the questions that they ask, their answer keys and the checks on those."""
