"""The widgets of a lesson, and the `Workbook` that a notebook makes them with."""
