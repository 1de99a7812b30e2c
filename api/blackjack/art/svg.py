"""A minimal SVG builder: elements as strings, and the blank card."""

from blackjack.art.palette import EDGE, PAPER

WIDTH, HEIGHT = 250, 350
MID_X, MID_Y = WIDTH // 2, HEIGHT // 2

Value = str | float


def tag(name: str, *children: str, **attributes: Value) -> str:
    """An element, with `stroke_width` written as `stroke-width`. Nothing is escaped: all text here is our own."""
    written = "".join(f' {key.replace("_", "-")}="{_short(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _short(value: Value) -> str:
    return value if isinstance(value, str) else f"{round(value, 2):g}"


def group(*children: str, **attributes: Value) -> str:
    return tag("g", *children, **attributes)


def shape(outline: str, fill: str, **attributes: Value) -> str:
    return tag("path", d=outline, fill=fill, **attributes)


def line(path: str, colour: str, width: float, **attributes: Value) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def dots(path: str, colour: str, size: float, step: float) -> str:
    return line(path, colour, size, stroke_dasharray=f"0 {step:g}", stroke_linecap="round")


def disc(x: float, y: float, radius: float, fill: str, **attributes: Value) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def panel(inset: float, radius: float, fill: str, **attributes: Value) -> str:
    """A rounded rectangle that keeps the same distance from every edge of the card."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return tag("rect", x=inset, y=inset, width=width, height=height, rx=radius, fill=fill, **attributes)


def tile(name: str, width: float, height: float, *children: str) -> str:
    """A pattern, used as the fill `url(#name)`. Tiles start at the card's centre, so symmetric ones stay symmetric."""
    box = {"x": MID_X, "y": MID_Y, "width": width, "height": height}
    return tag("pattern", *children, id=name, patternUnits="userSpaceOnUse", **box)


def at(x: float, y: float, *children: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Position shapes that were drawn around the origin."""
    moves = f"translate({_short(x)} {_short(y)})"
    if turn:
        moves += f"rotate({_short(turn)})"
    if flip or scale != 1:
        moves += f"scale({-scale if flip else scale:g} {scale:g})"
    return group(*children, transform=moves)


def _repeated(name: str, children: tuple[str, ...], *transforms: str) -> str:
    return group(*children, id=name) + "".join(tag("use", href=f"#{name}", transform=each) for each in transforms)


def both_ways_up(name: str, *children: str) -> str:
    """Shapes, and a copy rotated by 180 degrees around the card's centre."""
    return _repeated(name, children, f"rotate(180 {MID_X} {MID_Y})")


def mirrored(name: str, *children: str) -> str:
    """Shapes, and their reflection in x = 0."""
    return _repeated(name, children, "scale(-1 1)")


def rosette(name: str, count: int, *children: str) -> str:
    """Shapes, repeated `count` times around the origin."""
    return _repeated(name, children, *(f"rotate({360 * step / count:g})" for step in range(1, count)))


def card_svg(title: str, *children: str) -> str:
    return tag(
        "svg",
        tag("title", title),
        panel(0.5, 14, PAPER, stroke=EDGE),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
