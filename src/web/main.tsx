import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./no-eval.js";
import { App } from "./app.js";
import "@fontsource-variable/space-grotesk/wght.css";
import "./styles/index.css";

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
