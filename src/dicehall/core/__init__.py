"""What every game shares: the protocol, chance, logs, options, records and the registry."""
