"""Finds what a new OpenAPI document breaks for the clients of an old one."""
