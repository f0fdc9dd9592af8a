"""Assignments being done and marked: a pupil's attempt, the class's submissions, the tutor's marks, duplicate scoring."""
