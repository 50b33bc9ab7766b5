"""From files, plain text and other libraries' objects to trees in the standard view."""
