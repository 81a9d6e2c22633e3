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
import { InboxPage } from "./inbox/InboxPage";
import { onDemand } from "./shell/onDemand";

interface Screen {
  to: string;
  name: string;
  icon: LucideIcon;
  /** Opens it, with Shift. The inbox has taken A, D, N, R, X and Y. */
  key: string;
  /** By route, each relative to `to`. Only the inbox comes with the first load. */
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
      "": onDemand("CenterPage", () => import("./agents/CenterPage")),
      "/build/:id?": onDemand("BuilderPage", () => import("./agents/builder/BuilderPage")),
      "/library": onDemand("LibraryPage", () => import("./library/LibraryPage")),
      "/runs/:id": onDemand("RunPage", () => import("./runs/RunPage")),
      "/:id": onDemand("DetailPage", () => import("./agents/DetailPage")),
    },
  },
  {
    to: "/log",
    name: "Action log",
    icon: ScrollText,
    key: "L",
    pages: {
      "": onDemand("LogPage", () => import("./log/LogPage")),
      "/:id": onDemand("ActionPage", () => import("./log/ActionPage")),
    },
  },
  {
    to: "/overview",
    name: "Overview",
    icon: ChartColumn,
    key: "O",
    pages: { "": onDemand("OverviewPage", () => import("./overview/OverviewPage")) },
  },
  {
    to: "/conversations",
    name: "Conversations",
    icon: MessagesSquare,
    key: "V",
    pages: {
      "": onDemand("ConversationsPage", () => import("./conversations/ConversationsPage")),
      "/:id/:actionId?": onDemand("ConversationPage", () => import("./conversations/ConversationPage")),
    },
  },
  {
    to: "/trust",
    name: "Trust",
    icon: Gauge,
    key: "T",
    pages: {
      "": onDemand("TrustPage", () => import("./trust/TrustPage")),
      "/:agentId/:actionType": onDemand("RecordPage", () => import("./trust/RecordPage")),
    },
  },
  {
    to: "/policy",
    name: "Policy",
    icon: ShieldCheck,
    key: "P",
    pages: { "": onDemand("PolicyPage", () => import("./policy/PolicyPage")) },
  },
  {
    to: "/connections",
    name: "Connections",
    icon: Plug,
    key: "C",
    pages: {
      "": onDemand("ConnectionsPage", () => import("./connections/ConnectionsPage")),
      "/callback/:upstream/:provider": onDemand("CallbackPage", () => import("./accounts/CallbackPage")),
      "/slack": onDemand("LinkPage", () => import("./slack/LinkPage")),
    },
  },
];
