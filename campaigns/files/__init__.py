"""Spreadsheets, deck lists and campaign archives, in and out."""
