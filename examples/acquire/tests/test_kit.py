from referee.conformance import Conformance


class TestAcquire(Conformance):
    game = "acquire"
    effort = 0.05
