"""Folders that are ready to upload."""
