"""Reading a game's folder, checking it, and compiling it for the engine."""
