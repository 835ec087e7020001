from hintsmith.coach.nudge import Nudge, nudge_at

__all__ = ["Nudge", "nudge_at"]
