"""The coach: advice at a prompt, and the review of a fight."""

from counterplay.play.coach.advice import Advice
from counterplay.play.coach.advising import advise, can_advise
from counterplay.play.coach.findings import Review
from counterplay.play.coach.reviewing import review

__all__ = ["Advice", "Review", "advise", "can_advise", "review"]
