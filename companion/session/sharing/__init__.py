"""One table on several phones: who may come in, who sits where, and what each may see and do. Served only."""
