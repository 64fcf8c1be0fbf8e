host-all-rules = All rules
host-picture = An example with our stand-ins. Your box may differ.
host-ruling = Our ruling:
host-phones = On your phone: the player aid, and answers about the rules
host-clicker = With a clicker, Back changes the answer.
