"""Walk through tasks without computing, and bound what their stages will need."""
