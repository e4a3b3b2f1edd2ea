import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { type Block, grouped, type Side, sides } from "../../api/engine.js";
import { blocksOf, packsOf } from "../../api/table.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { Page } from "../ui/heading.js";

const counts = [1, 2, 3, 4, 5, 6];

/** A tap on a stat block adds it. */
export function BlocksPage(): ReactNode {
  const { ruleset, state, rights } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const [count, setCount] = useState(1);
  const [side, setSide] = useState<Side>();
  const blocks = blocksOf(ruleset, { packs: packsOf(state) }).filter(({ open }) => open || rights.isGm);
  const add = async ({ id }: Block): Promise<void> => {
    if (await begin({ action: "add-character", from: id, count, side })) setCount(1);
  };
  return (
    <Page title="Add from a stat block" layout="wide">
      {rights.isGm && (
        <div className="card row wrap">
          <Chips label="How many">
            {counts.map((one) => (
              <Chip key={one} pressed={one === count} onPress={() => setCount(one)}>
                {one}
              </Chip>
            ))}
          </Chips>
          <Chips label="Side">
            {[undefined, ...sides].map((one) => (
              <Chip key={one ?? ""} pressed={one === side} onPress={() => setSide(one)}>
                {inWords(one ?? "usual")}
              </Chip>
            ))}
          </Chips>
        </div>
      )}
      {grouped(blocks, ({ group = "Homebrew" }) => group).map(([heading, members]) => (
        <fieldset key={heading} className="stock">
          <legend>{heading}</legend>
          {members.map((block) => (
            <Button key={block.id} label={block.name} detail={block.summary} onClick={() => add(block)} />
          ))}
        </fieldset>
      ))}
      <div className="roll-bar">
        <Button label="Done" onClick={() => navigate("/table")} />
      </div>
    </Page>
  );
}
