"""The card images, checked as XML."""

import re
from xml.etree import ElementTree

import pytest

from blackjack.art import BACKS, FACES, back_svg, face_svg
from blackjack.game.cards import BY_CODE, DECK

SVG = "{http://www.w3.org/2000/svg}"
PLAIN_ELEMENTS = {"svg", "title", "defs", "g", "use", "path", "rect", "circle", "ellipse", "pattern", "clipPath"}
PIP_CARDS = [card for card in DECK if card.rank.isdigit()]


@pytest.fixture(scope="module")
def images():
    return [face_svg(card, style) for card in DECK for style in FACES] + [back_svg(style) for style in BACKS]


def face(code, style="standard"):
    return ElementTree.fromstring(face_svg(BY_CODE[code], style))


def pips(code, style):
    """Each pip's vertical position, and whether it is upside down."""
    moves = [holder.get("transform") for holder in face(code, style).iterfind(f".//{SVG}use[@href='#pip']/..")]
    return [(float(re.findall(r"[\d.]+", move)[1]), "rotate(180)" in move) for move in moves]


def index_colour(code, style):
    return face(code, style).find(f".//*[@id='index']/{SVG}path").get("stroke")


def contrast_on_white(colour):
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def test_every_image_is_a_small_svg_of_one_shape(images):
    for image in images:
        root = ElementTree.fromstring(image)
        assert (root.tag, root.get("viewBox")) == (f"{SVG}svg", "0 0 250 350")
        assert len(image) < 12_000


def test_no_image_needs_a_script_a_font_or_a_style_sheet(images):
    for image in images:
        for element in ElementTree.fromstring(image).iter():
            assert element.tag.removeprefix(SVG) in PLAIN_ELEMENTS
            assert not [name for name in element.attrib if name.startswith(("on", "style", "class", "font"))]


def test_every_reference_is_to_one_part_of_the_same_image(images):
    for image in images:
        parts = re.findall(r' id="([^"]*)"', image)
        assert len(parts) == len(set(parts))
        assert set(re.findall(r'(?:href="|url\()([^")]*)', image)) <= {f"#{part}" for part in parts}


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("KH", "king of hearts"),
        ("QC", "queen of clubs"),
        ("JD", "jack of diamonds"),
        ("AS", "ace of spades"),
        ("10S", "10 of spades"),
    ],
)
def test_a_card_is_named(code, name):
    assert face(code).findtext(f"{SVG}title") == name


@pytest.mark.parametrize("style", FACES)
def test_a_card_has_as_many_pips_as_its_rank_and_the_lower_ones_are_inverted(style):
    for card in PIP_CARDS:
        found = pips(card.code, style)
        assert len(found) == card.value
        assert all(inverted == (y > 175) for y, inverted in found)


@pytest.mark.parametrize("style", FACES)
def test_no_two_cards_are_drawn_alike(style):
    assert len({re.sub("<title>.*</title>", "", face_svg(card, style)) for card in DECK}) == 52


def test_the_courts_are_twelve_people_not_three_recoloured():
    def outlines(code):
        _pip, *person = face(code).find(".//*[@id='figure']")
        return tuple(path.get("d") for part in person for path in part.iter(f"{SVG}path"))

    assert len({outlines(rank + suit) for rank in "JQK" for suit in "SHDC"}) == 12


@pytest.mark.parametrize(("style", "count"), [("standard", 2), ("four-colour", 4), ("large-index", 2)])
def test_the_suits_colours_stand_out_on_white(style, count):
    colours = {index_colour(card.code, style) for card in DECK}
    assert len(colours) == count
    assert min(map(contrast_on_white, colours)) >= 4.5


def test_there_are_three_backs():
    assert len({back_svg(style) for style in BACKS}) == 3
