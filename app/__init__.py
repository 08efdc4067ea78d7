"""The windows and the command line. Every module here is private."""
