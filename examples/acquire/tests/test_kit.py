from referee.conformance import Conformance


class TestAcquire(Conformance):
    game, effort = "acquire", 0.05
