"""One module per file format, each giving the same document model."""
