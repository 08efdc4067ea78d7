"""What can be wrong with a photo."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class PhotoProblem(Problem):
    BAD_PHOTO = QT_TRANSLATE_NOOP(
        "Problem", "{name} is not a picture that can be read. Try a JPEG, PNG or WebP file."
    )
    HUGE_PHOTO = QT_TRANSLATE_NOOP(
        "Problem", "{name} is too large: a photo may have up to {megapixels} megapixels."
    )
    CANNOT_KEEP_PHOTO = QT_TRANSLATE_NOOP("Problem", "The photo cannot be copied: {reason}.")
