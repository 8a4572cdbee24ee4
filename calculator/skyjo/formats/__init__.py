"""File formats: files, sheets, links and reports."""
