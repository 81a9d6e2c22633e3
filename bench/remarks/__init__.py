"""Trains and scores the models that tell what a single remark asks for."""
