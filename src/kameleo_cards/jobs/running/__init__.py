"""What running any job involves: the front end that hosts it, writing its files, and the saved printer."""
