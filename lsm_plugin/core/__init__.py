"""What the whole engine shares: errors, progress, threads, safe writing, and parsing user input."""
