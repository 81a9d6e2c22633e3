import { NavLink, useNavigate } from "react-router";
import { useCounts } from "../api/queries";
import { SCREENS } from "../screens";
import { useKeys } from "../ui/keys";
import { count } from "../values/format";

export function Navigation() {
  const navigate = useNavigate();
  const waiting = useCounts().data?.decisional;
  useKeys(Object.fromEntries(SCREENS.map(({ to, key }) => [`shift+${key}`, () => void navigate(to)])));
  return (
    <nav className="shell-nav" aria-label="Screens">
      {SCREENS.map(({ to, name, icon: Icon }) => (
        <NavLink key={to} to={to}>
          <Icon size={18} />
          {name}
          {to === "/inbox" && !!waiting && (
            <span className="waiting" title="Waiting for approval">
              {count(waiting)}
            </span>
          )}
        </NavLink>
      ))}
    </nav>
  );
}
