/** One number on a tile. Put several in a `div.figures`. */
export function Figure({ name, value, about }: { name: string; value: string | null; about: string }) {
  return (
    <section className="panel figure" aria-label={name}>
      <h2>{name}</h2>
      <b>{value ?? "–"}</b>
      <div className="faint small">{about}</div>
    </section>
  );
}
