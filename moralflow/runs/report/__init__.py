"""report.html: one page for a folder of results, with no script and no outside resource."""
