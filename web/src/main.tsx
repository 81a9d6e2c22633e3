import "@fontsource-variable/inter/wght.css";
import "@mantine/core/styles.layer.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";

import { MantineProvider } from "@mantine/core";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RouterProvider } from "react-router/dom";
import { cache } from "./api/cache";
import { router } from "./routes";
import "./styles/screens";
import { theme } from "./styles/theme";

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    {/* Mantine would write its variables into style elements, which the content security policy refuses. */}
    <MantineProvider theme={theme} defaultColorScheme="auto" withCssVariables={false} withGlobalClasses={false}>
      <QueryClientProvider client={cache}>
        {/* In a transition, the card that is being left would still take keys. */}
        <RouterProvider router={router} useTransitions={false} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
