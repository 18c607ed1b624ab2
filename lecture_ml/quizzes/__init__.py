"""How a quiz is declared and shown."""
