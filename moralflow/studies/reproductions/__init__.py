"""Each paper's analyses in its own order, over the finished runs that conf/papers/ asks for."""
