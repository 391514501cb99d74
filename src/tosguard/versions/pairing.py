"""Among the clauses that changed, the old wording that each new one comes from."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tosguard.versions.alignment import NEW, OLD, Alignment, Gap, Link
from tosguard.versions.likeness import Lookalikes, Traits, likeness, share_within, traits_of

# The least likeness of a rewording: anywhere, in the same place, and there in the same category.
_ANYWHERE, _IN_PLACE, _SAME_CATEGORY = 0.45, 0.27, 0.12
_HEAD_START = 0.4  # of a good likeness in the same place over a better one elsewhere
_FEWEST_SHARED = 6  # traits, for a pair from different places
_CONTAINED, _FEWEST_CONTAINED = 0.7, 12  # the share and number of a part's traits in the whole
_ABSORBED = 0.4  # the share of a neighbour's traits that the other side must account for
_MOST_ABSORBED = 12
_REACH = 2  # clauses to either side of the expected place

ShareCategory = Callable[[int, int], bool]


def _places(alignment: Alignment, gap: Gap) -> Iterator[range]:
    """The free clauses of the new version that touch either end of an old gap."""
    for first, step in ((gap.after, 1), (gap.before - 1, -1)):
        end = first
        while alignment.is_free(NEW, end):
            end += step
        yield range(first, end, step)


def _score(old: Traits, new: Traits, least: float) -> float:
    """Zero where they are too unlike to be a pair."""
    shared, alike = len(old & new), likeness(old, new)
    contained = shared >= max(_FEWEST_CONTAINED, _CONTAINED * min(len(old), len(new)))
    if least == _ANYWHERE:
        return alike if contained or (alike >= least and shared >= _FEWEST_SHARED) else 0
    if contained or alike >= _ANYWHERE:
        return alike + _HEAD_START
    return alike if alike >= least else 0


def _candidates(
    alignment: Alignment, share_category: ShareCategory
) -> Iterator[tuple[float, int, int, int]]:
    """Each plausible pair, after what sorts the best first."""
    old, new = alignment.units
    lookalikes = Lookalikes({index: traits_of([new[index]]) for index in alignment.free(NEW)})
    for gap in alignment.gaps(OLD):
        ahead, back = _places(alignment, gap)
        for index in gap.own:
            traits = traits_of([old[index]])
            from_start, from_end = index - gap.own.start, gap.own.stop - 1 - index
            near = [
                *ahead[max(from_start - _REACH, 0) : from_start + _REACH + 1],
                *back[max(from_end - _REACH, 0) : from_end + _REACH + 1],
            ]
            for other in {*near, *lookalikes.of(traits)}:
                if new[other].key == old[index].key:
                    continue  # an item that went to another list
                least = _ANYWHERE
                if other in ahead or other in back:
                    least = _SAME_CATEGORY if share_category(index, other) else _IN_PLACE
                if score := _score(traits, lookalikes.traits[other], least):
                    yield -score, abs(other - gap.after - from_start), index, other


def _wider(alignment: Alignment, link: Link) -> Link | None:
    """With one more neighbour, where a sentence was split or joined as well as reworded."""
    traits = [traits_of(alignment.units[side][i] for i in link[side]) for side in (OLD, NEW)]
    for side in (OLD, NEW):
        own, unexplained = link[side], traits[1 - side] - traits[side]
        for index in (own.stop, own.start - 1):
            if not alignment.is_free(side, index):
                continue
            neighbour = traits_of([alignment.units[side][index]]) - traits[side]
            if neighbour and share_within(neighbour, unexplained) >= _ABSORBED:
                wider = range(min(own.start, index), max(own.stop, index + 1))
                return (wider, link[NEW]) if side == OLD else (link[OLD], wider)
    return None


def pair_reworded(alignment: Alignment, share_category: ShareCategory) -> list[Link]:
    """Joins the pairs in `alignment`, and returns them."""
    pairs: list[Link] = []
    # A second round finds those that are in the same place only beside a pair from the first.
    for _ in range(2):
        first = len(pairs)
        for _, _, old, new in sorted(_candidates(alignment, share_category)):
            if alignment.is_free(OLD, old) and alignment.is_free(NEW, new):
                pairs.append((range(old, old + 1), range(new, new + 1)))
                alignment.join(pairs[-1])
        for number in range(first, len(pairs)):
            for _ in range(_MOST_ABSORBED):
                if not (wider := _wider(alignment, pairs[number])):
                    break
                pairs[number] = wider
                alignment.join(wider)
    return pairs
