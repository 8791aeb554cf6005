"""The server and the offline site builder. Nothing here runs on the phone."""
