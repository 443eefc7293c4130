"""The Help window, About, and the rule pages behind them."""
