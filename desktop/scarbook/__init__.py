"""Scarbook. Its public surface is the command line and its files: every module is private."""

NAME = "Scarbook"
VERSION = "2.0.0"
