"""Players' own files: telling their format and encoding, and the grammars that games share."""
