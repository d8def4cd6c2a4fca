"""What measure-recall.py and score-real-bugs.py are made of."""
