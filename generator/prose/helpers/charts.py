"""Charts and tables of numbers."""

from typing import Annotated

from markupsafe import Markup

from generator.i18n.words import SECONDS, UNIVERSE_YEARS
from generator.prose.helpers.registry import Rate, Size, between, figure
from generator.prose.scope import Scope
from generator.puzzle import tower_moves

Few = Annotated[int, between(1, 20)]


@figure
def disk_chart(scope: Scope, disks: Few) -> Markup:
    bars = {disk: 1 << (disks - disk) for disk in range(1, disks + 1)}
    return scope.renderer.render("figures/bars.html", bars=bars, is_per_disk=True)


@figure
def growth_chart(scope: Scope, disks: Few) -> Markup:
    bars = {size: tower_moves(size) for size in range(1, disks + 1)}
    return scope.renderer.render("figures/bars.html", bars=bars, is_per_disk=False)


@figure
def growth_table(scope: Scope, disks: Few) -> Markup:
    return scope.renderer.render("figures/growth.html", disks=disks)


@figure
def rate_table(scope: Scope, disks: Size, *rates: Rate) -> Markup:
    return scope.renderer.render(
        "figures/rates.html", times={rate: tower_moves(disks) // rate for rate in rates}
    )


@figure
def first_moves(scope: Scope) -> Markup:
    """Disk d first moves at move 2^(d − 1), so a count's binary digits tell how many disks have moved."""
    spans = [SECONDS[unit] for unit in ("minute", "hour", "day", "year")]
    spans += [years * SECONDS["year"] for years in (100, 10_000, 1_000_000, UNIVERSE_YEARS)]
    return scope.renderer.render(
        "figures/first-moves.html", marks={span: span.bit_length() for span in spans}
    )
