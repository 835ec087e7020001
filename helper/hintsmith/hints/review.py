from hintsmith.coach.review import Review, review_game

__all__ = ["Review", "review_game"]
