"""Everything that is drawn, on a pen that it is given. Lengths are millimetres, and y runs down."""
