"""The Progress dialog: daily boards, results against par, and the records."""
