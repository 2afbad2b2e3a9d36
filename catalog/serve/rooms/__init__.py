"""Rooms: one match, played from several devices. A process keeps nothing that the store cannot give back."""
