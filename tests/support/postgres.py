"""A real PostgreSQL for a test."""

from benchmarks import postgres
from tests.support.processes import need


class Postgres(postgres.Postgres):
    def __init__(self, *options):
        super().__init__(need(*postgres.initdb_candidates(), hint=postgres.HINT), *options)
