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

/** A `ref` for what takes the focus when it appears. */
export function focus(element: HTMLElement | null): void {
  element?.focus();
}

interface Titled {
  readonly title: string;
  readonly children?: ReactNode;
}

export function Page({ title, layout, children }: Titled & { layout?: string }): ReactNode {
  return (
    <main className={layout ? `page ${layout}` : "page"}>
      <PageHeading title={title} />
      {children}
    </main>
  );
}

export function Card({ title, children }: Titled): ReactNode {
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** One line of an `effects` list. Its children are its controls. */
export function ListRow({ title, aside, note, children }: Titled & { aside?: string; note?: string }): ReactNode {
  return (
    <li className="row spread">
      <span>
        <b>{title}</b>
        {aside}
        <small>{note}</small>
      </span>
      {children}
    </li>
  );
}
