"""Draws boards, without Flet."""
