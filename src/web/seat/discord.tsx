import { type ReactNode, useState } from "react";
import { Button } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { useTask } from "../ui/notice.js";
import { useSeated } from "./context.js";

interface Made {
  readonly code: string;
  readonly minutes: number;
  readonly invitation?: string;
}

function Steps({ code, minutes, invitation }: Made): ReactNode {
  if (invitation === undefined) {
    return (
      <p className="notice">
        No bot is connected. The host starts Leyline with a bot's token in <code>LEYLINE_DISCORD_TOKEN</code>.
      </p>
    );
  }
  return (
    <>
      <a className="button" href={invitation} target="_blank" rel="noreferrer">
        Add the bot to your server
      </a>
      <p>Once it is there, give this command in the channel:</p>
      <input
        type="text"
        readOnly
        aria-label="Command for Discord"
        value={`/bind code:${code}`}
        onFocus={({ target }) => target.select()}
      />
      <small>It works once, within {minutes} minutes. Whoever gives it is the GM there, so keep it to yourself.</small>
    </>
  );
}

/** The code that makes a Discord channel this table. */
export function DiscordCard(): ReactNode {
  const { connection } = useSeated();
  const [made, setMade] = useState<Made>();
  const [run, problem] = useTask();
  const make = async (): Promise<void> =>
    setMade(await (await connection.call("/discord-code", { method: "POST" })).json());
  return (
    <Disclosure className="card" summary="Play in Discord">
      <p>Anyone in the channel can watch and take a seat. To end that, remove the channel's seat from the table.</p>
      {problem}
      {made && <Steps {...made} />}
      <Button label={made?.invitation ? "Make a new code" : "Make a code"} onClick={() => run(make)} />
    </Disclosure>
  );
}
