"""Follows people from frame to frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from robot_agent.vision.boxes import Box, overlap

LOST_AFTER_S = 1.5
# Nobody leaves without moving, but a coat that was once taken for a person must not stay for ever.
STILL_FOR_S = 30.0
_MIN_OVERLAP = 0.15
_SAME_PLACE = 0.4
_CLEARLY_BETTER = 0.25


@dataclass(frozen=True)
class Track:
    """Where two people may have been mixed up, each gets a new id."""

    id: int
    box: Box
    detected_at_s: float
    in_view: bool = True


class Tracker:
    def __init__(self) -> None:
        self._tracks: list[Track] = []
        self._ids = count(1)

    def update(self, now_s: float, boxes: Sequence[Box], is_still: Callable[[Box], bool]) -> list[Track]:
        """All tracks that are alive. `is_still` says that nothing has changed within a box since the last update."""
        alive = [track for track in self._tracks if track.in_view or now_s - track.detected_at_s <= LOST_AFTER_S]
        fits = {(track, index): overlap(track.box, box) for track in alive for index, box in enumerate(boxes)}
        fits = {pair: fit for pair, fit in fits.items() if fit >= _MIN_OVERLAP}
        ids: dict[int, int] = {}
        for (track, index), fit in sorted(fits.items(), key=lambda item: -item[1]):
            if track in alive and index not in ids:
                alive.remove(track)
                rivals = [other for pair, other in fits.items() if (pair[0] == track) != (pair[1] == index)]
                is_clear = all(other <= fit - _CLEARLY_BETTER for other in rivals)
                ids[index] = track.id if is_clear else next(self._ids)
        self._tracks = [Track(ids.get(index) or next(self._ids), box, now_s) for index, box in enumerate(boxes)]
        for track in alive:
            stays = track.in_view and now_s - track.detected_at_s <= STILL_FOR_S and is_still(track.box)
            # Whoever comes out from behind another person need not be the one who went in.
            if all(overlap(track.box, box) < (_SAME_PLACE if stays else _MIN_OVERLAP) for box in boxes):
                self._tracks.append(replace(track, in_view=stays))
        return self._tracks

    def clear(self) -> None:
        self._tracks = []
