import { type CSSVariablesResolver, createTheme } from "@mantine/core";

export const theme = createTheme({
  primaryColor: "tide",
  primaryShade: 7,
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  headings: { fontWeight: "650", sizes: { h1: { fontSize: "1.6rem" }, h2: { fontSize: "1.1rem" } } },
  colors: {
    tide: [
      "#e8f7f9",
      "#cdeef3",
      "#a3e0e9",
      "#7ad3e0",
      "#56c4d4",
      "#2aa7bb",
      "#128a9f",
      "#0b7285",
      "#085e6e",
      "#064a57",
    ],
    dark: [
      "#e2eaed",
      "#bfccd1",
      "#9fb0b6",
      "#6b7e86",
      "#35464e",
      "#2a393f",
      "#202d33",
      "#182328",
      "#10191d",
      "#0a1114",
    ],
  },
  components: {
    Paper: { defaultProps: { radius: "lg" } },
    Badge: { defaultProps: { variant: "light", tt: "none", fw: 600 } },
    Modal: { defaultProps: { closeButtonProps: { "aria-label": "Close" } } },
    ModalTitle: { defaultProps: { fw: 650 } },
    Notification: { defaultProps: { closeButtonProps: { "aria-label": "Dismiss" } } },
    // Nearly every field is required, so it is the optional ones that say so.
    InputWrapper: { styles: { required: { display: "none" } } },
    InputError: { defaultProps: { role: "alert" } },
  },
});

/** Mantine's own dimmed, red and green text is too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-text": "#1c2a30",
    "--mantine-color-dimmed": "#56666d",
    "--mantine-color-error": "#c92a2a",
    "--mantine-color-red-filled": "#c92a2a",
    "--mantine-color-red-text": "#c92a2a",
    "--mantine-color-green-text": "#237a36",
    "--mantine-color-red-light-color": "#a61e1e",
    "--mantine-color-green-light-color": "#1b6329",
    "--mantine-color-yellow-light-color": "#7a4b00",
  },
  dark: {
    "--mantine-color-tide-light": "#0f3f49",
    "--mantine-color-tide-light-color": "#a3e0e9",
    "--mantine-color-tide-light-hover": "#114c58",
    "--mantine-color-gray-light": "#2a393f",
    "--mantine-color-red-light": "#4a2226",
    "--mantine-color-yellow-light": "#42371c",
    "--mantine-color-error": "#ff8787",
    "--mantine-color-red-filled": "#c92a2a",
  },
});
