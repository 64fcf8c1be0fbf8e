host-all-rules = All rules
host-picture = An example with our stand-ins. Your box will differ.
host-ruling = Our ruling:
host-phones = Scan for the player aid, and to ask about a rule
host-phones-locked = This server asks for a token. Phones need the link that it printed as it started.
