# From a file, gdb does not print the path of the program in the cache.
run
