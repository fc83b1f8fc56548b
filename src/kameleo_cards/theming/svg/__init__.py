"""SVG: rewritten in the plain form that resvg draws as a browser does, and drawn in a helper process."""
