"""Bundled and custom boards, their layouts, and warnings about them."""
