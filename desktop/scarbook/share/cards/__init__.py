"""Pictures for a chat, 1200 by 630, which still read at a third of that size."""
