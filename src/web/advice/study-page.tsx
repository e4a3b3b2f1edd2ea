import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { PageHeading } from "../ui/heading.js";

/** A page that needs no campaign, with its way back to the first screen. */
export function StudyPage({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main className="page wide study">
      <header className="row">
        <Link className="button icon quiet" href="/" aria-label="Back to the first screen">
          <ChevronLeft />
        </Link>
        <PageHeading title={title} />
      </header>
      <p className="muted">{about}</p>
      {children}
    </main>
  );
}
