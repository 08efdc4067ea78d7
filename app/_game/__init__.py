"""What both games share: the page, the session, the toolbar and the coach."""
