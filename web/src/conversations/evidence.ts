export interface Span {
  start: number;
  end: number;
  /** It belongs to the proposal that is open or pointed at. */
  chosen: boolean;
}

interface Piece {
  text: string;
  mark?: "chosen" | "other";
}

/** The text, cut wherever its highlighting changes. The server counts code points, and spans may overlap. */
export function pieces(text: string, spans: Span[]): Piece[] {
  const found: Piece[] = [];
  Array.from(text).forEach((character, at) => {
    const over = spans.filter(({ start, end }) => start <= at && at < end);
    const mark = over.some((span) => span.chosen) ? "chosen" : over.length ? "other" : undefined;
    const last = found.at(-1);
    if (last && last.mark === mark) last.text += character;
    else found.push({ text: character, mark });
  });
  return found;
}
