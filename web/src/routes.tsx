import { Button } from "@mantine/core";
import { Compass, TriangleAlert } from "lucide-react";
import { createBrowserRouter, Link, Navigate } from "react-router";
import { ConnectionsPage } from "./connections/ConnectionsPage";
import { InboxPage } from "./inbox/InboxPage";
import { ActionPage } from "./log/ActionPage";
import { LogPage } from "./log/LogPage";
import { OverviewPage } from "./overview/OverviewPage";
import { PolicyPage } from "./policy/PolicyPage";
import { SignedIn } from "./session/SignedIn";
import { SignInPage } from "./session/SignInPage";
import { Empty } from "./ui/Empty";

const missing = (
  <Empty icon={Compass} title="There is no such page" text="The address may be mistyped or out of date.">
    <Button component={Link} to="/inbox">
      Go to the inbox
    </Button>
  </Empty>
);

const crashed = (
  <Empty icon={TriangleAlert} title="This page could not be shown" text="Your decisions so far are safe.">
    <Button onClick={() => location.reload()}>Reload</Button>
  </Empty>
);

export const router = createBrowserRouter([
  { path: "/sign-in", element: <SignInPage />, errorElement: crashed },
  {
    element: <SignedIn />,
    errorElement: crashed,
    children: [
      { path: "/", element: <Navigate to="/inbox" replace /> },
      { path: "/inbox/:id?", element: <InboxPage /> },
      { path: "/log", element: <LogPage /> },
      { path: "/log/:id", element: <ActionPage /> },
      { path: "/overview", element: <OverviewPage /> },
      { path: "/policy", element: <PolicyPage /> },
      { path: "/connections", element: <ConnectionsPage /> },
      { path: "*", element: missing },
    ].map((route) => ({ ...route, errorElement: crashed })),
  },
]);
