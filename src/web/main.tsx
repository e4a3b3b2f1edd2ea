import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./no-eval.js";
import { App } from "./app.js";
import "@fontsource-variable/space-grotesk/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/play.css";
import "./styles/print.css";

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
