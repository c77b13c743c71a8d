from referee.conformance import Conformance


class TestDotsAndBoxes(Conformance):
    game = "dots-and-boxes"
    effort = 0.2
