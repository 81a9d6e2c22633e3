export function Brand() {
  return (
    <div className="brand">
      <img src="/icon.svg" alt="" width={26} height={26} />
      Sayso
    </div>
  );
}
