import type { LucideIcon } from "lucide-react";
import { type ComponentProps, memo, type ReactNode } from "react";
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

/** For parts that are drawn again at each tap, as an icon would build its paths afresh each time. */
export const Icon = memo(function Icon({ of: Drawn, size }: { of: LucideIcon; size?: number }): ReactNode {
  return <Drawn size={size} />;
});

/** Its label is for screen readers alone. */
export function IconButton({ label, look, icon, ...button }: ButtonProps & { icon: LucideIcon }): ReactNode {
  return (
    <button type="button" className={look ? `icon ${look}` : "icon"} aria-label={label} {...button}>
      <Icon of={icon} />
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
