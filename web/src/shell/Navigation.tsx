import { useDisclosure } from "@mantine/hooks";
import { Ellipsis } from "lucide-react";
import { NavLink, useNavigate } from "react-router";
import { useCounts } from "../api/queries";
import { SCREENS } from "../screens";
import { useKeys } from "../ui/keys";
import { count } from "../values/format";

export function Navigation() {
  const navigate = useNavigate();
  const [all, { toggle, close }] = useDisclosure();
  const waiting = useCounts().data?.decisional;
  useKeys(Object.fromEntries(SCREENS.map(({ to, key }) => [`shift+${key}`, () => void navigate(to)])));
  return (
    <nav className="shell-nav" aria-label="Screens" data-all={all || undefined}>
      {SCREENS.map(({ to, name, icon: Icon }) => (
        <NavLink key={to} to={to} onClick={close}>
          <Icon size={18} />
          {name}
          {to === "/inbox" && !!waiting && (
            <span className="waiting" title="Waiting for approval">
              {count(waiting)}
            </span>
          )}
        </NavLink>
      ))}
      <button type="button" aria-expanded={all} onClick={toggle}>
        <Ellipsis size={18} />
        More
      </button>
    </nav>
  );
}
