"""An assignment being done and marked: a pupil's attempt and its code, a class's submissions, results and handouts."""
