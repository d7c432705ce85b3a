import { createTheme } from "@mantine/core";
import { t } from "./common/language.ts";

// Locking the scroll adds a style element, which the content security policy refuses. Colours are in theme.css.
const overlay = { lockScroll: false, closeButtonProps: { "aria-label": t("Close", "关闭") } };

export const theme = createTheme({
  components: {
    Modal: { defaultProps: { ...overlay, centered: true, transitionProps: { duration: 0 } } },
    // The placeholder is no menu item, and screen readers take only those in a menu.
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Notification: { defaultProps: { closeButtonProps: overlay.closeButtonProps } },
    Badge: { defaultProps: { variant: "light", tt: "none", radius: "sm", fw: 600 } },
  },
});
