format: 1
paper: letter
flip: short
layout: duplex
margin: 1/4in
scale: 99.5,98
back_offset: -1.5,2
