"""Reports and letters: an outline of blocks for each subject, and a renderer for each format."""
