"""Models as short, opaque, URL-safe text, so that a glance at a link or a save shows no hidden card."""

import base64
import zlib
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from euchre_tutor.engine import EuchreError

MAX_UNPACKED_BYTES = 500_000


class Model(BaseModel):
    """Immutable data that is checked as it is read."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


M = TypeVar("M", bound=Model)


def pack(model: Model) -> str:
    squeezed = zlib.compress(model.model_dump_json().encode(), 9)
    return base64.urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(text: str, shape: type[M]) -> M:
    """The reverse of `pack`. zlib's checksum catches a changed or missing character."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(text + "=="), MAX_UNPACKED_BYTES)
        if inflater.eof:
            return shape.model_validate_json(content)
    except (ValueError, zlib.error) as error:
        raise EuchreError("Its contents are garbled.") from error
    raise EuchreError("Its contents are cut short or too long.")
