"""Chroma Corps: cadets in one line, powered by energy."""
