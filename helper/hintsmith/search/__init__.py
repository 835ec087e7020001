"""The search for the best guess. docs/best.md explains the method.

A *cost* is the sum over candidates of weight times guesses, plus the price of each loss.
A guess splits the candidates into groups. Only the likeliest word of a group can be found with
the next guess; the others are its *runners-up*, and need a third. So costs lie near two guesses
for each candidate, and what a cost has over that is its *excess*.
"""
