from hintsmith.coach.check import Check, check_guess

__all__ = ["Check", "check_guess"]
