"""Explanations as PDFs: the short one, and the whole proof."""
