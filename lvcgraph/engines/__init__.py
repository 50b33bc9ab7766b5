"""The engines that run requests and rule systems."""
