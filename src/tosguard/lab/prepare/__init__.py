"""`tosguard lab prepare`: from copies of the public sources to the data folder."""
