"""What a request does, without HTTP."""
