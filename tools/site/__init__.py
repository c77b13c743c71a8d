"""`make site`: the score sheet as static files, with the referee running in the browser."""
