"""The program as a whole: the command line, launch, and the open roster from start to quit."""
