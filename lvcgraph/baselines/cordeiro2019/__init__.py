"""The features and classifiers of Cordeiro and Candito (2019)."""
