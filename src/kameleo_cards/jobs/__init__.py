"""One module a job: its options, declared once, and what it does. Front ends only translate."""
