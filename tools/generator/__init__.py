"""Writes all that follows from the operator table, src/ops/*/operators.toml."""
