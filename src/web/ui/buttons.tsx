import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";

interface Pressable {
  readonly label: string;
  readonly look?: "primary" | "quiet" | "danger";
}

type ButtonProps = Pressable & Omit<ComponentProps<"button">, "className" | "children">;

export function Button({ label, look, ...button }: ButtonProps): ReactNode {
  return (
    <button type="button" className={look} {...button}>
      {label}
    </button>
  );
}

/** Its label is for screen readers alone. */
export function IconButton({ label, look, icon: Icon, ...button }: ButtonProps & { icon: LucideIcon }): ReactNode {
  return (
    <button type="button" className={look ? `icon ${look}` : "icon"} aria-label={label} {...button}>
      <Icon />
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
