"""What Cardhall keeps about people and servers, and for how long."""
