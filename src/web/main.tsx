import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./no-eval.js";
import { App } from "./app.js";
import { closeDialogsOnBack } from "./ui/dialog-history.js";
import { guardAgainstDoubleTaps } from "./ui/double-tap.js";
import { deafToPointers } from "./ui/root-events.js";
import "@fontsource-variable/space-grotesk/wght.css";
import "./styles/index.css";

guardAgainstDoubleTaps();
closeDialogsOnBack();

createRoot(deafToPointers(document.getElementById("app") as HTMLElement)).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
