"""The SQLite file: connection, transactions and schema."""
