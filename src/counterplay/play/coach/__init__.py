"""The coach: advice at a prompt, and the review of a fight."""

from counterplay.play.coach.advice import Advice, Prospect
from counterplay.play.coach.advising import advise, can_advise
from counterplay.play.coach.findings import Review, Stage, Swing
from counterplay.play.coach.reviewing import review

__all__ = ["Advice", "Prospect", "Review", "Stage", "Swing", "advise", "can_advise", "review"]
