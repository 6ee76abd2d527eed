Assert Store("gold") = 3, "the gold is there at the start"
