"""The default model: named features, a linear prefilter and boosted trees."""
