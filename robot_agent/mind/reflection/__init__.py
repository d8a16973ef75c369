"""What is drawn from memories: ratings, routines, themes, insights and portraits."""
