"""The activities that ask and keep score: exercises, practice, the exam and the dashboard."""
