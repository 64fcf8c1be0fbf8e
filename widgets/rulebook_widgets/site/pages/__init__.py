"""A notebook as a web page, and the rule for which notebooks and files are published."""
