"""Benchmark results, from MLPerf, llama-bench, vLLM or a sheet of the user's own."""
