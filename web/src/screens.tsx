import {
  Bot,
  ChartColumn,
  Gauge,
  Inbox,
  type LucideIcon,
  MessagesSquare,
  Plug,
  ScrollText,
  ShieldCheck,
} from "lucide-react";
import type { ReactNode } from "react";
import { CallbackPage } from "./accounts/CallbackPage";
import { BuilderPage } from "./agents/builder/BuilderPage";
import { CenterPage } from "./agents/CenterPage";
import { DetailPage } from "./agents/DetailPage";
import { ConnectionsPage } from "./connections/ConnectionsPage";
import { ConversationPage } from "./conversations/ConversationPage";
import { ConversationsPage } from "./conversations/ConversationsPage";
import { InboxPage } from "./inbox/InboxPage";
import { LibraryPage } from "./library/LibraryPage";
import { ActionPage } from "./log/ActionPage";
import { LogPage } from "./log/LogPage";
import { OverviewPage } from "./overview/OverviewPage";
import { PolicyPage } from "./policy/PolicyPage";
import { RunPage } from "./runs/RunPage";
import { LinkPage } from "./slack/LinkPage";
import { RecordPage } from "./trust/RecordPage";
import { TrustPage } from "./trust/TrustPage";

interface Screen {
  to: string;
  name: string;
  icon: LucideIcon;
  /** Opens it, with Shift. The inbox has taken A, D, N, R, X and Y. */
  key: string;
  /** By route, each relative to `to`. */
  pages: Record<string, ReactNode>;
}

/** The routes, the navigation, its keys and their help are all made from this list. */
export const SCREENS: Screen[] = [
  { to: "/inbox", name: "Inbox", icon: Inbox, key: "I", pages: { "/:id?": <InboxPage /> } },
  {
    to: "/agents",
    name: "Agents",
    icon: Bot,
    key: "G",
    pages: {
      "": <CenterPage />,
      "/build/:id?": <BuilderPage />,
      "/library": <LibraryPage />,
      "/runs/:id": <RunPage />,
      "/:id": <DetailPage />,
    },
  },
  { to: "/log", name: "Action log", icon: ScrollText, key: "L", pages: { "": <LogPage />, "/:id": <ActionPage /> } },
  { to: "/overview", name: "Overview", icon: ChartColumn, key: "O", pages: { "": <OverviewPage /> } },
  {
    to: "/conversations",
    name: "Conversations",
    icon: MessagesSquare,
    key: "V",
    pages: { "": <ConversationsPage />, "/:id/:actionId?": <ConversationPage /> },
  },
  {
    to: "/trust",
    name: "Trust",
    icon: Gauge,
    key: "T",
    pages: { "": <TrustPage />, "/:agentId/:actionType": <RecordPage /> },
  },
  { to: "/policy", name: "Policy", icon: ShieldCheck, key: "P", pages: { "": <PolicyPage /> } },
  {
    to: "/connections",
    name: "Connections",
    icon: Plug,
    key: "C",
    pages: { "": <ConnectionsPage />, "/callback/:upstream/:provider": <CallbackPage />, "/slack": <LinkPage /> },
  },
];
