"""What people say of their health and safety, and what a carer asks."""
