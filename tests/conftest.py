import gc

# Building screens makes so many objects that the collector, at its usual tracker, takes a good part of the run.
gc.set_threshold(50_000)
