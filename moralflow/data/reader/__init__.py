"""The one reader of users' tables, in every format."""
