import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useMemo } from "react";
import { Link } from "wouter";

interface Pressable {
  readonly label: string;
  readonly look?: "primary" | "quiet" | "danger";
}

type ButtonProps = Pressable & Omit<ComponentProps<"button">, "className" | "children">;

/** `detail` is a second line, which describes the button and is no part of its name. */
export function Button({ label, look, detail, ...button }: ButtonProps & { readonly detail?: string }): ReactNode {
  return (
    <button type="button" className={look} aria-description={detail} {...button}>
      {label}
      {detail && <small aria-hidden="true">{detail}</small>}
    </button>
  );
}

/** Its label is for screen readers alone. */
export function IconButton({ label, look, icon: Icon, ...button }: ButtonProps & { icon: LucideIcon }): ReactNode {
  // An icon builds its paths afresh each time that it is drawn.
  const drawn = useMemo(() => <Icon />, [Icon]);
  return (
    <button type="button" className={look ? `icon ${look}` : "icon"} aria-label={label} {...button}>
      {drawn}
    </button>
  );
}

export function LinkButton({
  label,
  look,
  ...link
}: Pressable & { href: string; replace?: boolean; onClick?(): void }): ReactNode {
  return (
    <Link className={look ? `button ${look}` : "button"} {...link}>
      {label}
    </Link>
  );
}
