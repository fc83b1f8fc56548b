"""One module a job: the options that it takes, and what it does. Front ends only translate."""
