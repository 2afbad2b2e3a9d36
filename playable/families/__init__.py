"""What several games share. A page loads only the parts that its game imports."""
