"""Lists that a player pastes, of gear or anything else."""
