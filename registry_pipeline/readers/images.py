"""Picture files: photographs of deeds, scans and maps. Their text is left for OCR."""

from pathlib import Path
from typing import IO

from PIL import Image, ImageOps

from registry_pipeline.model.document import Content, Picture
from registry_pipeline.model.errors import UnreadableFileError
from registry_pipeline.readers import limits
from registry_pipeline.readers.notes import NEEDS_OCR

Image.MAX_IMAGE_PIXELS = None  # Checked below, with a message of our own.

_ICON_PIXELS = 128


def read_picture(path: Path) -> Content:
    with _open(path) as image:
        format = "jpeg" if image.format == "MPO" else str(image.format).lower()
        pages = getattr(image, "n_frames", 1) if format == "tiff" else 1
        if max(image.size) <= _ICON_PIXELS:
            return Content(format=format, notes=("The picture is too small to hold text.",))
    if pages > limits.MAX_PAGES:
        raise UnreadableFileError(f"The scan has over {limits.MAX_PAGES:,} pages.", "Split it.")
    content = Content(format=format, read_status="partial", notes=(f"Its pixels {NEEDS_OCR}",))
    if pages > 1:
        return content.model_copy(
            update={"page_count": pages, "unread_pages": tuple(range(1, pages + 1))}
        )
    return content.model_copy(update={"pictures": (Picture(page=None, box=None),)})


def upright_image(source: Path | IO[bytes], frame: int) -> Image.Image:
    """As a viewer shows it: turned as the camera recorded, and on white where it is clear."""
    with _open(source) as opened:
        opened.seek(frame)
        opened.draft("RGB", (2400, 2400))
        image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def _open(source: Path | IO[bytes]) -> Image.Image:
    image = Image.open(source, formats=("PNG", "JPEG", "TIFF", "GIF", "WEBP", "BMP"))
    if image.width * image.height > limits.MAX_PIXELS:
        image.close()
        raise UnreadableFileError(
            f"The picture has over {limits.MAX_PIXELS:,} pixels.", "Ask for a smaller copy."
        )
    return image
