"""`--context`: a multilingual encoder reads the candidates that the filter is unsure of."""
