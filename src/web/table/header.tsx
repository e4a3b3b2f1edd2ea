import { BookOpen, Clapperboard, Redo2, ScrollText, Settings, Sparkles, Undo2, Users } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { IconButton } from "../ui/buttons.js";
import { Sigil } from "../ui/sigil.js";
import { useCommands, useTable } from "./context.js";

const sections = [
  { path: "/", name: "Cast", Icon: Sparkles, covers: /^\/(do\/|$)/ },
  { path: "/table", name: "Table", Icon: Users, covers: /^\/(table|weigh$|sheet|new|blocks|import)/ },
  { path: "/scenes", name: "Scenes", Icon: Clapperboard, covers: /^\/(scenes|weigh\/)/, isGms: true },
  { path: "/log", name: "Log", Icon: ScrollText, covers: /^\/(log|recap|end-session)/ },
  { path: "/rules", name: "Rules", Icon: BookOpen, covers: /^\/rules/ },
  { path: "/settings", name: "Settings", Icon: Settings, covers: /^\/settings/ },
];

interface LinksProps {
  /** The game's place in the list of games. */
  readonly index: number;
  readonly game: string;
  readonly title: string;
  readonly isGm: boolean;
}

const Links = memo(function Links({ index, game, title, isGm }: LinksProps): ReactNode {
  const [location] = useLocation();
  return (
    <>
      <Link href="~/" className="brand" aria-label={`${game}, ${title}: back to all games`}>
        <Sigil index={index} />
        <span>
          <strong>{title}</strong>
          <small>{game}</small>
        </span>
      </Link>
      <nav aria-label="Sections">
        {sections
          .filter(({ isGms }) => isGm || !isGms)
          .map(({ path, name, Icon, covers }) => (
            <Link key={path} href={path} aria-current={covers.test(location) ? "page" : undefined}>
              <Icon />
              {name}
            </Link>
          ))}
      </nav>
    </>
  );
});

/** Its children are further buttons. */
export function Header({ index, children }: Pick<LinksProps, "index"> & { children?: ReactNode }): ReactNode {
  const { ruleset, rights } = useTable();
  const { view, undo, order } = useCommands();
  return (
    <header className="top">
      <Links index={index} game={ruleset.name} title={view.title} isGm={rights.isGm} />
      {children}
      <IconButton icon={Undo2} look="quiet" label="Undo" disabled={view.undo === null} onClick={undo} />
      {rights.isGm && (
        <IconButton
          icon={Redo2}
          look="quiet"
          label="Redo"
          disabled={!view.canRedo}
          onClick={() => order({ type: "redo" })}
        />
      )}
    </header>
  );
}
