// Photos are read, shrunk and kept inside the browser. A draft has `{id, width, height}` of one.

import { useEffect, useState } from "../common/ui.js";
import { fetchDown, putAway } from "./attic.js";
import { newId } from "./shelf.js";

const LONGEST_SIDE = 2400;

const addresses = new Map(); // From a photo's id to its data: address.

function addressOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function keep(boardId, address, turn) {
  const image = new Image();
  image.src = address;
  await image.decode();
  if (!image.width || !image.height) throw new Error("The picture has no size.");
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const size = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const [width, height] = turn ? [size[1], size[0]] : size;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  if (turn) pen.setTransform(0, 1, -1, 0, width, 0);
  pen.drawImage(image, 0, 0, ...size);
  const id = newId();
  addresses.set(id, canvas.toDataURL("image/jpeg", 0.88));
  return { photo: { id, width, height }, kept: await putAway(boardId, id, addresses.get(id)) };
}

/** Gives `{photo, kept}`. Rejects if the browser cannot read the file as a picture. */
export const readPhoto = async (boardId, file) => keep(boardId, await addressOf(file), false);

/** The same for a copy of a photo that is on the stage, a quarter turn clockwise. */
export const turnPhoto = (boardId, photo) => keep(boardId, addresses.get(photo.id), true);

/** A photo's address: undefined while it loads, and null if the browser has lost it. */
export function usePhoto(boardId, photo) {
  const [, setLoaded] = useState();
  useEffect(() => {
    if (!photo || addresses.has(photo.id)) return;
    fetchDown(boardId, photo.id).then((address) => {
      addresses.set(photo.id, address ?? null);
      setLoaded(photo.id);
    });
  }, [photo?.id]);
  return addresses.get(photo?.id);
}
