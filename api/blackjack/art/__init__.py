"""The deck's pictures: every face and back as SVG, drawn from a few shapes."""

from blackjack.art.backs import BACKS, back_svg
from blackjack.art.faces import FACES, face_svg

__all__ = ["BACKS", "FACES", "back_svg", "face_svg"]
