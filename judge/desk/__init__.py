"""The judge's desk: everything that is not the ruling itself."""
