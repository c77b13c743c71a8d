"""Where a file stops being JSON, as the pages tell it."""

SLIPS = {
    '{\n  "a": 1,\n}': [2, 9],
    '{\r\n  "a": [1, 2,]\r\n}': [2, 13],
    '{\n  "a": 1,,\n  "b": 2\n}': [2, 10],
    '{\n  "a": 1\n  "b": 2\n}': [3, 3],
    "{\n  'a': 1\n}": [2, 3],
    '{\n  // why\n  "a": 1\n}': [2, 3],
    '{"a": 1': [1, 8],
    "{} {}": [1, 4],
    "": [1, 1],
    "[" * 100_000: [None, None],
}


def test_a_slip_has_its_line_and_column(desktop):
    desktop.goto("/")
    found = desktop.evaluate(
        """async (texts) => {
            const { readJson } = await import("/static/common/files.js");
            const slip = (text) => readJson(new Blob([text])).catch((e) => [e.line, e.column]);
            return Promise.all(texts.map(slip));
        }""",
        list(SLIPS),
    )
    assert found == list(SLIPS.values())
