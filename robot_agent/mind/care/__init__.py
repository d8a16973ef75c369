"""Looking after people: emergencies, doses, and what the carer is told."""
