"""The features and classifiers of Nagy T., Rácz and Vincze (2019)."""
