// Looking things up on a board of Stephenson's Rocket.

export const lineName = ({ layout }, id) => layout.board.lines.find((line) => line.id === id).name;

/** A custom board may spell a hex loosely. */
export function placeOf({ layout }, id) {
  const place = layout.board.places.find((each) => each.id === id);
  return { ...place, hex: place.hex.trim().toUpperCase() };
}
