"""Deciding in Slack. Only `web_api.py` and `listening.py` import Slack's libraries, and they are loaded on demand."""
