"""A photo of a printed board: the referee's own picture of it, seen at an angle."""

import io

from PIL import ExifTags, Image, ImageFilter

from tests.support.api import Api

SIZE = (1200, 1000)
_MIDDLE = (SIZE[0] / 2, SIZE[1] / 2)
_TABLE = "#7a5a3c"
# From the photo to the print, each round its middle: a little turned, and further away at the top.
_TURN = ((1.0, 0.07), (-0.09, 1.12))
_TILT = (0.00012, 0.00034)


class Photo:
    """`turned` gives a map whose hexes point upwards: its top is on the right."""

    def __init__(self, game, board, turned=False):
        api = Api(game)
        token = api.start(custom_board=board)["token"]
        layout = api.ok("layout", {"custom_board": board})
        body = {"token": token, "panel": False, "width": round(layout["width"])}
        picture = Image.open(io.BytesIO(api.send("picture.png", body).data)).convert("RGB")
        self.spots = {spot["id"]: (spot["x"], spot["y"]) for spot in layout["spots"]}
        if turned:
            self.spots = {id: (picture.height - y, x) for id, (x, y) in self.spots.items()}
            picture = picture.transpose(Image.Transpose.ROTATE_270)

        scale = 1.3 * max(picture.width / SIZE[0], picture.height / SIZE[1])
        middle = (picture.width / 2, picture.height / 2)
        rows = [
            [scale * turn + centre * tilt for turn, tilt in zip(row, _TILT, strict=True)] + [centre]
            for row, centre in zip(_TURN, middle, strict=True)
        ] + [[*_TILT, 1]]
        rows = [[a, b, c - a * _MIDDLE[0] - b * _MIDDLE[1]] for a, b, c in rows]
        self._to_print = [value / rows[2][2] for row in rows for value in row][:8]
        seen = picture.transform(
            SIZE, Image.Transform.PERSPECTIVE, self._to_print, Image.BILINEAR, fillcolor=_TABLE
        )
        self.image = seen.filter(ImageFilter.GaussianBlur(0.6))

    def file(self, upright_by_exif=False):
        """For a file input. An upright phone stores its photo on its side, with a tag."""
        content, image, exif = io.BytesIO(), self.image, Image.Exif()
        if upright_by_exif:
            image = image.transpose(Image.Transpose.ROTATE_90)
            exif[ExifTags.Base.Orientation] = 6
        image.save(content, "JPEG", exif=exif)
        return {"name": "board.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}

    def pixel(self, spot):
        """Where a spot of the print is in the photo. It is an id, or a point of the print."""
        u, v = self.spots[spot] if isinstance(spot, str) else spot
        a, b, c, d, e, f, g, h = self._to_print
        (p, q, r), (s, t, w) = (a - g * u, b - h * u, u - c), (d - g * v, e - h * v, v - f)
        return (r * t - q * w) / (p * t - q * s), (p * w - r * s) / (p * t - q * s)
