"""From a workbook or a CSV file to rows of cells."""
