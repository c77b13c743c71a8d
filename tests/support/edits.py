"""Changing a JSON document by pointer."""

import copy


def edited(document, edits):
    """A copy with the value at each pointer replaced."""
    document = copy.deepcopy(document)
    for pointer, value in edits.items():
        *path, last = [int(step) if step.isdigit() else step for step in pointer.split("/")[1:]]
        holder = document
        for step in path:
            holder = holder[step]
        holder[last] = value
    return document
