"""The wire contract, as marshmallow schemas. It validates requests and documents both directions.

Each game has a module here, named like its folder in `referee/games`, with a `contract`.
Moves, events and a table's score are not written here, but derived from the referee's structs.
"""
