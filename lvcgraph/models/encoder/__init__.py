"""`--context`: a multilingual encoder rescores the candidates that the filter is unsure of."""
