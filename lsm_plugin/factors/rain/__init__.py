"""Rain in named episodes, from hourly ERA5-Land or ERA5 files."""
