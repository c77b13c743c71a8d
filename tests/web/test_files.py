"""How the pages read a file, and tell where it stops being JSON."""

MARKED = ["utf-8", "utf-16-le", "utf-16-be"]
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


def test_text_is_read_by_its_mark_and_other_bytes_are_refused(desktop):
    name = "Zoë \ufffd 𝄞"
    texts = [f'"{name}"'.encode(), *(f'\ufeff"{name}"'.encode(each) for each in MARKED)]
    others = ['"Zoë"'.encode("latin-1"), b"\x89PNG\r\n\x1a\n"]
    desktop.goto("/")
    found = desktop.evaluate(
        """async (files) => {
            const { readJson } = await import("/static/common/files.js");
            const read = (bytes) => readJson(new Blob([new Uint8Array(bytes)]));
            return Promise.all(files.map((bytes) => read(bytes).catch((error) => error.message)));
        }""",
        [list(each) for each in texts + others],
    )
    assert found == [name] * 4 + ["The file is not JSON: it is not text in UTF-8."] * 2
