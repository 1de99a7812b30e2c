"""The card images, as Chromium renders them."""

from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from blackjack.art import BACKS, FACES, back_svg, face_svg
from blackjack.game.cards import DECK
from tests.browser.visitor import launched

MEASURE = """async (svg) => {
  const [width, height] = [250, 350];
  const image = new Image(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(image, 0, 0, width, height);
  const { data } = canvas.getImageData(0, 0, width, height);
  const pixel = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  const differ = (a, b) => Math.abs(data[a] - data[b]) > 128;
  let [unlike, right, bottom] = [0, 0, 0];
  for (let y = 0; y < height / 2; y++) {
    for (let x = 0; x < width; x++) {
      const here = 4 * (y * width + x);
      const opposite = data.length - 4 - here;
      if (data[here + 3] < 128) continue;
      if ([0, 1, 2, 3].some((channel) => differ(here + channel, opposite + channel))) unlike++;
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return { unlike, right, bottom, corner: pixel(1, 1), margin: pixel(125, 6) };
}"""
# Antialiasing differs slightly between the two orientations. The smallest pip has several times this many pixels.
STRAY_PIXELS = 100


def index_alone(svg):
    root = ElementTree.fromstring(svg)
    root[:] = root.findall("*[@id='index']")
    return ElementTree.tostring(root, encoding="unicode")


def measure(images):
    with launched() as browser:
        page = browser.new_page()
        results = page.evaluate(f"(images) => Promise.all(images.map({MEASURE}))", list(images.values()))
        return dict(zip(images, results, strict=True))


@pytest.fixture(scope="module")
def painted():
    images = {style: back_svg(style) for style in BACKS}
    for card in DECK:
        for style in FACES:
            images[card.code, style] = face_svg(card, style)
            images[card.code, style, "index"] = index_alone(face_svg(card, style))
    # A thread can run only one Playwright, and the browser tests may already be using this thread's.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(measure, images).result()


@pytest.mark.parametrize("style", FACES)
def test_the_courts_are_the_same_either_way_up_and_a_seven_is_not(painted, style):
    for suit in "SHDC":
        assert max(painted[rank + suit, style]["unlike"] for rank in "JQK") < STRAY_PIXELS
        assert painted["7" + suit, style]["unlike"] > STRAY_PIXELS


@pytest.mark.parametrize("style", BACKS)
def test_a_back_is_the_same_either_way_up(painted, style):
    assert painted[style]["unlike"] < STRAY_PIXELS


def test_a_card_has_a_white_margin_and_clear_corners(painted):
    for name in [*BACKS, *((card.code, style) for card in DECK for style in FACES)]:
        assert (painted[name]["margin"], painted[name]["corner"]) == ([255] * 4, [0] * 4), name


@pytest.mark.parametrize("style", FACES)
def test_the_index_fits_the_strip_that_shows_when_cards_overlap(painted, style):
    for card in DECK:
        assert 0.15 < painted[card.code, style, "index"]["right"] / 250 <= 0.22, card.code


def test_the_large_index_is_a_third_taller(painted):
    for card in DECK:
        large, standard = (painted[card.code, style, "index"]["bottom"] for style in ("large-index", "standard"))
        assert large > standard * 4 / 3
