"""Drill generators. Each lays out a small corner of a battle, with the cards of the standard pack."""
