"""The things that are printed or pictured. `printing` puts them on paper."""
