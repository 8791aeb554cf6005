"""What runs the app: the server, the offline site and its builder, and the native entry point."""
