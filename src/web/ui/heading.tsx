import { type ReactNode, useEffect, useRef } from "react";

/** A page's title. It takes the focus when the page opens, so that keyboards and screen readers start there. */
export function PageHeading({ title, hidden }: { title: string; hidden?: boolean }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.closest("main, dialog")) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    document.title = `${title} · Leyline`;
  }, [title]);
  return (
    <h1 ref={heading} tabIndex={-1} className={hidden ? "unseen" : undefined}>
      {title}
    </h1>
  );
}
