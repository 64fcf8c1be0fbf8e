"""Drill generators. Each lays out a small corner of a battle, with our cards or an owner's."""
