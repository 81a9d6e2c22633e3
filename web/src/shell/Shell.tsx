import { CloudOff } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Outlet, useLocation } from "react-router";
import { HeldBanners } from "../accounts/HeldBanners";
import { type Connection, useConnection } from "../api/live";
import { StopBanners } from "../controls/Stops";
import { QuestionBanner } from "../question/QuestionBanner";
import type { Tone } from "../ui/Tag";
import { Account } from "./Account";
import { Brand } from "./Brand";
import { Navigation } from "./Navigation";
import "./shell.css";

const CONNECTION: Record<Connection, [string, Tone]> = {
  live: ["Live", "good"],
  syncing: ["Syncing", "info"],
  offline: ["Offline", "warn"],
};

/** `children` are further banners. */
export function Shell({ children }: { children: ReactNode }) {
  const connection = useConnection();
  const [word, tone] = CONNECTION[connection];
  // It is this that scrolls and not the window, so the browser does not take a new page to its top.
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [pathname]);
  return (
    <div className="shell">
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="shell-top">
        <Brand />
        <span className="connection" data-tone={tone} role="status" aria-label="Connection">
          {word}
        </span>
      </header>
      <Navigation />
      <Account />
      <div className="shell-content">
        {connection === "offline" && (
          <div className="banner" role="alert" data-tone="warn">
            <CloudOff size={16} />
            The connection is lost, so what you see may be out of date. Reconnecting…
          </div>
        )}
        {children}
        <StopBanners />
        <HeldBanners />
        <QuestionBanner />
        <main ref={main} id="main" tabIndex={-1}>
          <Outlet />
        </main>
      </div>
    </div>
  );
}
