import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./no-eval.js";
import { App } from "./app.js";
import { closeDialogsOnBack } from "./ui/dialog-history.js";
import { guardAgainstDoubleTaps } from "./ui/double-tap.js";
import "@fontsource-variable/space-grotesk/wght.css";
import "./styles/index.css";

guardAgainstDoubleTaps();
closeDialogsOnBack();

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
