import { ROOT } from "../api/root";

export function Brand() {
  return (
    <div className="brand">
      <img src={`${ROOT}/icon.svg`} alt="" width={26} height={26} />
      Sayso
    </div>
  );
}
