"""The authors' notation, as docs/authoring.md describes it."""

EXTENSIONS = [
    "opener",
    "boxes",
    "cells",
    "claims",
    "contents",
    "exercises",
    "figures",
    "mathematics",
    "points",
    "prompts",
    "questions",
    "quizzes",
    "rehearsal",
    "terms",
]
