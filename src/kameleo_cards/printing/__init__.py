"""From a checked deck to files: sheets, pictures, the kit, and uploads for vendors."""
