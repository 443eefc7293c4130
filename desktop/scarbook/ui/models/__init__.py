"""Qt's item models, over the roster, the journal and any list of rows."""
