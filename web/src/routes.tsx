import { Button } from "@mantine/core";
import { Compass, TriangleAlert } from "lucide-react";
import { createBrowserRouter, Link } from "react-router";
import { ROOT } from "./api/root";
import { SCREENS } from "./screens";
import { Landing } from "./session/Landing";
import { SignedIn } from "./session/SignedIn";
import { SignInPage } from "./session/SignInPage";
import { onDemand } from "./shell/onDemand";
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

const routes = [
  { path: "/sign-in", element: <SignInPage />, errorElement: crashed },
  {
    path: "/connect-host",
    element: onDemand("ConnectHostPage", () => import("./session/ConnectHostPage")),
    errorElement: crashed,
  },
  {
    path: "/invitation",
    element: onDemand("InvitationPage", () => import("./session/InvitationPage")),
    errorElement: crashed,
  },
  {
    element: <SignedIn />,
    errorElement: crashed,
    children: [
      { path: "/", element: <Landing /> },
      ...SCREENS.flatMap(({ to, pages }) =>
        Object.entries(pages).map(([path, element]) => ({ path: to + path, element })),
      ),
      { path: "*", element: missing },
    ].map((route) => ({ ...route, errorElement: crashed })),
  },
];

export const router = createBrowserRouter(routes, { basename: ROOT || "/" });
