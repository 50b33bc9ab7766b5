"""A language's rules and filter: finding, mining, training and rebuilding them."""
