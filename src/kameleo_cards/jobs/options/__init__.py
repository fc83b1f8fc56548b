"""What a job can be asked: how an option is declared and read, and the groups that jobs share."""
