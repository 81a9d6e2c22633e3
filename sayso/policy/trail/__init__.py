"""The rules by which an agent's reads guard its writes. Where they cannot tell, more of a read counts."""
