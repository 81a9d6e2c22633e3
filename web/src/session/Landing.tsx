import { useEffect, useState } from "react";
import { Navigate } from "react-router";
import { forgetWantedPage, wantedPage } from "./singleSignOn";

/** Goes on to the inbox, or to the page that was asked for before single sign-on. */
export function Landing() {
  const [to] = useState(wantedPage);
  useEffect(forgetWantedPage, []);
  return <Navigate to={to === "/" ? "/inbox" : to} replace />;
}
