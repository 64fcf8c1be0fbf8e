"""Reading and writing what scenario files hold: components, positions and expectations."""
