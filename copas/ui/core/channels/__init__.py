"""When each line goes out: in step with a voice, a display at a time, or at once."""
