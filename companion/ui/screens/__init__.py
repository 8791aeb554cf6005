"""One module for each route. Each is imported when it is first opened."""
