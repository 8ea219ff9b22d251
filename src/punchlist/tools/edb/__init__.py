"""edb-todo's dialect: its tools for the model, and its RPC for other extensions."""
