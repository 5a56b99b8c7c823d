"""What Cardhall keeps: the database, and the queries on it."""
