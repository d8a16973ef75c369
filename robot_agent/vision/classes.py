"""The few of COCO's classes that the robot has a use for, and each one's column in YOLOX's and DETR's output."""

PERSON = "person"
RESTING_PLACES = ("bed", "couch")
PETS = ("cat", "dog")
_THINGS = {
    "cell phone": (67, 77),
    "remote": (65, 75),
    "book": (73, 84),
    "cup": (41, 47),
    "bottle": (39, 44),
    "handbag": (26, 31),
    "backpack": (24, 27),
    "umbrella": (25, 28),
    "laptop": (63, 73),
    "scissors": (76, 87),
    "teddy bear": (77, 88),
    "cat": (15, 17),
    "dog": (16, 18),
}
THINGS = tuple(_THINGS)
_COLUMNS = {PERSON: (0, 1), "bed": (59, 65), "couch": (57, 63), **_THINGS}
LABELS = tuple(_COLUMNS)
YOLOX_COLUMNS, DETR_COLUMNS = ([columns[network] for columns in _COLUMNS.values()] for network in (0, 1))
