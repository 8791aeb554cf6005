"""How screens and commands open and change games."""
