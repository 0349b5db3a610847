"""Types that every other package shares: frames, detections, settings and errors."""
