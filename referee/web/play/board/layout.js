// The referee's layout of a board. Two spots of different kinds may share an id, which means both.

export class Layout {
  #byId = new Map();

  constructor({ board, spots }) {
    this.board = board;
    this.spots = spots;
    for (const spot of spots) this.#byId.set(spot.id, [...this.named(spot.id), spot]);
  }

  named(id) {
    return this.#byId.get(id) ?? [];
  }

  /** Whether both are of one kind, so that a piece could go from the one to the other. */
  areAlike(one, other) {
    const spots = [...this.named(one), ...this.named(other)];
    return spots.length === 2 && one !== undefined && spots[0].kind === spots[1].kind;
  }

  areNeighbours(one, other) {
    return this.named(one).some(({ neighbours }) => neighbours.includes(other));
  }

  /** The fewest steps to the goal from each spot of its kind. */
  distancesTo(goal) {
    const distances = new Map([[goal, 0]]);
    for (const [id, distance] of distances) {
      const around = this.named(id).flatMap(({ neighbours }) => neighbours);
      for (const next of around.filter((each) => !distances.has(each) && this.areAlike(id, each))) {
        distances.set(next, distance + 1);
      }
    }
    return distances;
  }
}
