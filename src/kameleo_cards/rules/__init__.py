"""The rules of Kameleo and nothing else."""
