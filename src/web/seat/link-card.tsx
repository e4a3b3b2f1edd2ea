import { create } from "qrcode";
import { type ReactNode, useState } from "react";
import { Select } from "../ui/inputs.js";

/** A secret that lets someone in, and where their phone can reach the server. */
export interface Pass {
  readonly token: string;
  readonly addresses: readonly string[];
}

const quietZone = 4;

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = create(text).modules;
  const path = [...data].flatMap((dark, index) =>
    dark ? [`M${index % size} ${Math.floor(index / size)}h1v1h-1z`] : [],
  );
  const side = size + 2 * quietZone;
  return (
    <svg
      className="qr"
      viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={path.join("")} />
    </svg>
  );
}

/** A link to scan or to copy. */
export function LinkCard({ label, route, pass }: { label: string; route: string; pass: Pass }): ReactNode {
  const { addresses, token } = pass;
  const [picked = addresses[0] ?? location.href, pick] = useState<string>();
  const link = new URL(`#/${route}/${token}`, picked).href;
  return (
    <>
      {addresses.length === 0 && (
        <p className="notice">
          This link works on this computer alone. For phones, start the server with <code>leyline serve --lan</code>.
        </p>
      )}
      <QrCode text={link} />
      {addresses.length > 1 && (
        <Select
          label="Network address"
          value={picked}
          options={addresses.map((id) => ({ id, name: id }))}
          onChange={pick}
        />
      )}
      <input type="text" readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
    </>
  );
}
