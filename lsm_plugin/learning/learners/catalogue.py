"""The learners on offer."""

LEARNERS = ("xgboost", "logistic", "forest", "svm", "evidence", "frequency", "auto")
