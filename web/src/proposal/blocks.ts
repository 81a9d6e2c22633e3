/** Reads the MCP content blocks of an answer that are not plain text. */
import { isObject, type JsonObject } from "../values/json";

/** SVG is left out, because it is a document that can hold scripts and links. */
const RASTER = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"];

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

export interface Block {
  /** A `data:` address, for a raster image only. */
  image?: string;
  text?: string;
  /** Its address and its type, as far as the block gives them. */
  about: string;
}

export function readBlock(block: JsonObject): Block {
  const body = isObject(block.resource) ? block.resource : block;
  const [type, data] = [textOf(body.mimeType)?.toLowerCase(), textOf(body.data ?? body.blob)];
  return {
    image: type && data && RASTER.includes(type) ? `data:${type};base64,${data}` : undefined,
    text: textOf(body.text),
    about: [textOf(body.uri), type].filter(Boolean).join(", ") || (textOf(block.type) ?? "no type"),
  };
}
