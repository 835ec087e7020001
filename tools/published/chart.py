"""Published and our win rates, side by side."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from hintsmith.lab.charts import BLUE, ORANGE, tidy
from tools.published.games import Run


def rates_chart(runs: Sequence[Run]) -> Figure:
    """A chart of both win rates of each run: dots, because the axis does not start at zero."""
    runs = sorted(runs, key=lambda run: -run.ours[1])
    figure = Figure(figsize=(10, 1.4 + 0.34 * len(runs)), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for at, (axes, title) in enumerate(zip(panels, ("The 2,315", "All 12,972"), strict=True)):
        published = {row: r.entry.published[at] for row, r in enumerate(runs) if r.entry.published}
        [rings] = axes.plot(list(published.values()), list(published), "o", label="Published")
        rings.set(color=ORANGE, markerfacecolor="none", markersize=11, markeredgewidth=2)
        axes.plot([run.ours[at] for run in runs], range(len(runs)), "o", color=BLUE, label="Ours")
        for row, run in enumerate(runs):
            axes.text(101.2, row, f"{run.ours[at]:.2f}", va="center", color=BLUE, fontsize=9)
        axes.set(xlim=(80, 101), xticks=range(80, 101, 5), xlabel="Per cent won")
        axes.grid(alpha=0.25)
        tidy(axes, title)
    panels[0].set_yticks(range(len(runs)), [run.entry.label for run in runs])
    panels[0].invert_yaxis()
    panels[0].legend(loc="upper left")
    return figure
