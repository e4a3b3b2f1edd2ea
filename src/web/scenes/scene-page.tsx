import { Eye, EyeOff, Pencil, X } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { blockCatalogOf, newId, type PreparedScene } from "../../api/engine.js";
import { type CampaignAction, campaignActionsOf, gaugeText, leftBehind, own, viewOf } from "../../api/table.js";
import { SceneEditor, sceneChangesKey } from "../pages/settings.js";
import { useMoveForm } from "../play/use-move-form.js";
import type { Changes } from "../sheet/changes.js";
import { readDraft, useDraft, writeDraft } from "../storage.js";
import { type Table, useCommands, useTable } from "../table/context.js";
import { Button, IconButton, LinkButton } from "../ui/buttons.js";
import { Chip, Chips, inWords, toggled } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { fieldsWhere } from "../ui/field-control.js";
import { Card, ListRow, Page } from "../ui/heading.js";
import { TextInput, Toggle } from "../ui/inputs.js";
import { useTask } from "../ui/notice.js";

/** The campaign around a scene, which its own pages do not have as their table. */
export interface Around {
  readonly table: Table;
  start(scene: string, along: readonly string[]): void;
  navigate(path: string): void;
}

type Description = { readonly name?: string; readonly notes?: string };

/** What is typed is kept on this device at once, and goes in the campaign when the card or the page is left. */
function Notes({ scene, table }: { scene: PreparedScene; table: Table }): ReactNode {
  const { connection } = useCommands();
  const [run, problem] = useTask();
  const key = `${table.name}/scene-notes/${scene.id}`;
  const [draft, setDraft] = useDraft<Description>(key);
  const { name = scene.name, notes = scene.notes ?? "" } = draft ?? {};
  const sent = useRef<string>(undefined);
  const save = useCallback(() => {
    const typed = readDraft<Description>(key);
    const text = JSON.stringify(typed);
    if (!typed || sent.current === text) return;
    sent.current = text;
    const command = { action: "describe-scene", scene: scene.id, name: typed.name, notes: typed.notes?.trim() };
    // Past the flow, which takes one command at a time and would drop the tap that left the card.
    void run(async () => {
      await connection.send({ type: "begin", id: newId(), command }).finally(() => (sent.current = undefined));
      if (JSON.stringify(readDraft(key)) === text) writeDraft(key, undefined);
    });
  }, [connection, run, key, scene.id]);
  useEffect(() => save, [save]);
  return (
    <section
      className="card stack scene-notes"
      aria-label="Name and notes"
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || save()}
    >
      {problem}
      <TextInput label="Name" value={name} onChange={(name) => setDraft({ ...draft, name })} />
      <TextInput
        label="GM's notes"
        help="Only you ever see these."
        long
        value={notes}
        onChange={(notes) => setDraft({ ...draft, notes })}
      />
    </section>
  );
}

function Cast(): ReactNode {
  const { ruleset, state, characters } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  return (
    <Card title="Cast">
      {characters.length > 0 && (
        <ul className="effects" aria-label="Cast">
          {characters.map(({ id, name, condition, gauges }) => {
            const { side = "foe", shown } = own(state.characters, id) ?? {};
            const isHidden = shown === "hidden";
            const standing = [inWords(side), isHidden ? "hidden" : [], condition === "active" ? [] : condition];
            return (
              <ListRow key={id} title={name} note={[...standing, gauges.slice(0, 2).map(gaugeText)].flat().join(" · ")}>
                <span className="row tight">
                  <IconButton
                    icon={isHidden ? EyeOff : Eye}
                    look="quiet"
                    label={isHidden ? `Show ${name} when it starts` : `Keep ${name} hidden when it starts`}
                    onClick={() => begin({ action: "describe-scene", [isHidden ? "show" : "hide"]: [id] })}
                  />
                  <IconButton
                    icon={Pencil}
                    look="quiet"
                    label={`Edit ${name}`}
                    onClick={() => navigate(`/sheet/${id}/edit`)}
                  />
                  <IconButton
                    icon={X}
                    look="quiet"
                    label={`Remove ${name}`}
                    onClick={() => begin({ action: "remove-character", at: id })}
                  />
                </span>
              </ListRow>
            );
          })}
        </ul>
      )}
      <div className="chips">
        {blockCatalogOf(ruleset) && <LinkButton label="Add from a stat block" href="/blocks" />}
      </div>
      <Disclosure summary="Make someone new" startsOpen={!blockCatalogOf(ruleset)}>
        <div className="chips">
          {Object.keys(ruleset.campaign.kinds).map((kind) => (
            <LinkButton key={kind} label={inWords(kind)} href={`/new/${kind}`} />
          ))}
        </div>
      </Disclosure>
    </Card>
  );
}

/** What holds for one roll, such as buying an asset, has no place in preparation. */
function Placing({ offer }: { offer: CampaignAction }): ReactNode {
  const { fields } = offer.move;
  const { controls, submit } = useMoveForm(
    offer,
    fieldsWhere(fields, (key) => !fields[key]?.oneRoll),
  );
  return (
    <>
      {controls}
      <Button label="Add it" onClick={() => submit()} />
    </>
  );
}

/** Wards, and whatever else the game puts on a place. */
function OnThePlace(): ReactNode {
  const { ruleset, effects } = useTable();
  const { begin } = useCommands();
  const offers = campaignActionsOf(ruleset).filter(
    ({ id, move, ofRuleSet }) => id === "add-ward" || (ofRuleSet && move.prepares),
  );
  const here = effects.filter(({ on }) => on.length === 0);
  return (
    <Card title="On the place">
      {here.length > 0 && (
        <ul className="effects" aria-label="On the place">
          {here.map(({ id, name, does }) => (
            <ListRow key={id} title={name} note={does}>
              <IconButton
                icon={X}
                look="quiet"
                label={`Remove ${name}`}
                onClick={() => begin({ action: "end-effect", effect: id })}
              />
            </ListRow>
          ))}
        </ul>
      )}
      {offers.toReversed().map((offer) => (
        <Disclosure key={offer.id} summary={offer.move.name}>
          <Placing offer={offer} />
        </Disclosure>
      ))}
    </Card>
  );
}

function Removal({ scene: { id, name, running } }: { scene: PreparedScene }): ReactNode {
  const { begin } = useCommands();
  return (
    <Disclosure summary="Remove this scene">
      <p>
        {running ? "Its notes go, and all that is in play stays." : "Its cast and notes go with it."} Undo brings it
        back.
      </p>
      <Button look="danger" label={`Remove ${name}`} onClick={() => begin({ action: "remove-scene", scene: id })} />
    </Disclosure>
  );
}

export function ScenePage({ scene, around }: { scene: PreparedScene; around: Around }): ReactNode {
  const { table } = around;
  const { ruleset } = table;
  const { begin } = useCommands();
  const [along, setAlong] = useState<string[]>([]);
  // A count that lasts from scene to scene, such as story points, is for play to change.
  const { carriedOver = [], shapes } = ruleset.campaign;
  const pools = carriedOver.filter((key) => shapes.scene[key]?.control.kind === "integer");
  const view = viewOf(ruleset, table.state);
  const leavers = leftBehind(view, table.state, scene);
  const others = leftBehind(view, table.state, { ...scene, clears: true });
  const [unsaved, setUnsaved] = useDraft<Changes>(sceneChangesKey(useTable().name));
  async function start(): Promise<void> {
    if (unsaved && !(await begin({ action: "edit-scene", values: unsaved.values, base: unsaved.base }))) return;
    setUnsaved(undefined);
    around.start(scene.id, along);
  }
  return (
    <Page title={scene.name} layout="editor">
      <Notes scene={scene} table={table} />
      <Cast />
      <OnThePlace />
      <SceneEditor title="What holds here" leftOut={pools} />
      {others.length > 0 && (
        <Card title="Who is in play now">
          <Toggle
            label="Leave all other foes and bystanders behind"
            help="Those who came with a scene stay there in any case."
            value={scene.clears === true}
            onChange={(clears) => begin({ action: "describe-scene", clears })}
          />
          {leavers.length > 0 && (
            <Chips label="These stay behind. Tap any who come along, and start it here.">
              {leavers.map(({ id, name }) => (
                <Chip key={id} pressed={along.includes(id)} onPress={() => setAlong(toggled(along, id))}>
                  {name}
                </Chip>
              ))}
            </Chips>
          )}
        </Card>
      )}
      <Removal scene={scene} />
      <div className="roll-bar">
        <div className="row even">
          <Button label="Weigh it" onClick={() => around.navigate(`/weigh/${scene.id}`)} />
          <Button look="primary" label="Start it" onClick={start} />
        </div>
      </div>
    </Page>
  );
}

/** Its cast is in play, so only what is the place's own is here. */
export function RunningScenePage({ scene }: { scene: PreparedScene }): ReactNode {
  const table = useTable();
  return (
    <Page title={scene.name}>
      <Notes scene={scene} table={table} />
      <OnThePlace />
      <SceneEditor title="What holds here" />
      <Removal scene={scene} />
    </Page>
  );
}
