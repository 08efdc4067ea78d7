"""What can be wrong with a photo."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class PhotoProblem(Problem):
    BAD_PHOTO = QT_TRANSLATE_NOOP(
        "Problem", "{name} is not a picture that can be read. Try a JPEG, PNG or WebP file."
    )
    CANNOT_OPEN = QT_TRANSLATE_NOOP("Problem", "{name} cannot be opened: {reason}.")
    FOREIGN_FORMAT = QT_TRANSLATE_NOOP(
        "Problem",
        "{name} is in the {format} format, which Triptych cannot read. "
        "Save it as a JPEG or a PNG, and try again.",
    )
    HUGE_PHOTO = QT_TRANSLATE_NOOP(
        "Problem",
        "{name} is too large: a picture of its kind may have up to {megapixels} megapixels. "
        "Try a smaller copy.",
    )
    CANNOT_KEEP_PHOTO = QT_TRANSLATE_NOOP("Problem", "The photo cannot be copied: {reason}.")
