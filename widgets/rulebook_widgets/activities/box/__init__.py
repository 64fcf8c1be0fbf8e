"""The owner's box: their own components and rulings, where they are stored, and the page that edits them."""
