import { createTheme } from "@mantine/core";

/** Colours, type and radii are variables in tokens.css. */
export const theme = createTheme({
  primaryColor: "indigo",
  respectReducedMotion: true,
  components: {
    // Locking the scroll writes a style element. The page behind a dialog does not scroll anyway.
    Modal: {
      defaultProps: {
        lockScroll: false,
        centered: true,
        padding: "lg",
        closeButtonProps: { "aria-label": "Close" },
        transitionProps: { duration: 0 },
      },
    },
  },
});
