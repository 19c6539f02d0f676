"""The normal level chooses its moves by heuristic estimates and rules of thumb."""
