import { type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { type SavedSeat, saveSeat } from "./seats.js";

/** Keeps the token that a link carries, and takes it out of the address. */
export function TakeSeat({ table, token }: SavedSeat): ReactNode {
  const [, navigate] = useLocation();
  useEffect(() => {
    saveSeat({ table, token });
    navigate(`/t/${table}`, { replace: true });
  }, [table, token, navigate]);
  return null;
}
