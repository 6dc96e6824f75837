"""The vehicle workshop, and vehicle combat."""
