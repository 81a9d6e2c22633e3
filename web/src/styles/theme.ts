import { createTheme } from "@mantine/core";

/** Colours, type and radii are variables in tokens.css. */
export const theme = createTheme({
  primaryColor: "indigo",
  respectReducedMotion: true,
  components: {
    // Most fields are needed, so it is the optional ones that say so.
    InputWrapper: { defaultProps: { withAsterisk: false } },
    // Inside a dialog, a header element would be a second banner of the page.
    ModalHeader: { defaultProps: { component: "div" } },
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
