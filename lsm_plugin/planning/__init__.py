"""What a map means for buildings, roads and people."""
