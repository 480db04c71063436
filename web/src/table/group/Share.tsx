import clsx from "clsx";
import { useEffect, useState } from "preact/hooks";
import { isOnTelevision } from "../../session/address";
import layout from "../../ui/layout.module.css";
import { Problem } from "../../ui/Problem";
import { QrCode } from "../../ui/QrCode";
import { Toggle } from "../../ui/Toggle";
import { useCopy } from "../../ui/useCopy";
import styles from "./Share.module.css";
import { TunnelSwitch } from "./TunnelSwitch";
import { useWaysIn } from "./useWaysIn";

const REACHES = { here: "This computer", wifi: "On this Wi-Fi", internet: "From anywhere" };

interface CopyProps {
  label: string;
  link: string;
  /** Copies the link when it is first shown, if the browser allows that. */
  copiesAtOnce?: boolean;
}

/** A link, with a button that copies it. */
export function CopyField({ label, link, copiesAtOnce }: CopyProps) {
  const { field, copy, isCopied } = useCopy<HTMLInputElement>(link);

  useEffect(() => {
    if (copiesAtOnce) copy();
  }, []);

  return (
    <div class={clsx(layout.fieldWithButton, styles.copy)}>
      <label class="field">
        <span>{label}</span>
        <input ref={field} readOnly value={link} />
      </label>
      <button type="button" onClick={copy}>
        {isCopied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

interface Props {
  path: string;
  label: string;
  /** The link is then the tunnel's, and is copied at once. */
  isForFarFriend?: boolean;
}

/** A page of the hall as a link and a QR code, at an address that another device can reach. */
export function Share({ path, label, isForFarFriend }: Props) {
  const ways = useWaysIn();
  const { mayOpen, open, tunnelUrl, problem } = ways;
  const [chosen, setChosen] = useState<string>();
  const doors = ways.doors.filter(({ reach }) => !(tunnelUrl && reach === "here"));
  // Whichever way in was opened last is the one that is wanted.
  useEffect(() => setChosen(undefined), [tunnelUrl]);
  // Those in the room do better on the Wi-Fi, whose address does not change.
  const prefersTunnel = isForFarFriend || (ways.tunnel?.may_change && !isOnTelevision);
  const door =
    doors.find(({ url, reach }) => url === chosen || reach === chosen) ??
    doors.find(({ url }) => prefersTunnel && url === tunnelUrl) ??
    doors.find(({ url }) => document.baseURI.startsWith(url)) ??
    doors[0];

  function openToWifi(): void {
    setChosen("wifi");
    open();
  }

  if (!door) return null;
  const networks = doors.filter(({ reach }) => reach === "wifi").length;
  const link = `${door.url}/${path}`;
  const isShut = door.reach === "here" && (mayOpen || !!ways.tunnel?.may_change);
  const tunnelSwitch = !isOnTelevision && <TunnelSwitch ways={ways} />;
  const wifiSwitch = (
    <div class={styles.switch}>
      <button type="button" class={clsx(isShut && "main")} onClick={openToWifi}>
        Open to this Wi-Fi
      </button>
      <small>Anyone on the network can then reach the hall.</small>
    </div>
  );
  return (
    <div class={styles.share}>
      {doors.length > 1 && (
        <div class={clsx(layout.row, styles.reaches)}>
          {doors.map(({ url, reach }) => (
            <Toggle key={url} isOn={url === door.url} onChange={() => setChosen(url)}>
              {reach === "wifi" && networks > 1 ? `Wi-Fi ${new URL(url).hostname}` : REACHES[reach]}
            </Toggle>
          ))}
        </div>
      )}
      {door.reach !== "here" && <QrCode text={link} label={label} />}
      {door.reach !== "here" && (
        <small>
          {door.reach === "wifi"
            ? "Scan it with a phone on the same Wi-Fi."
            : "Scan it, or send the link."}
        </small>
      )}
      {isShut && (
        <div class={styles.closed}>
          <p>Only this computer can reach the hall so far.</p>
          {mayOpen && wifiSwitch}
          {tunnelSwitch}
          <Problem text={problem} />
        </div>
      )}
      <CopyField label={label} link={link} copiesAtOnce={isForFarFriend} />
      {!isShut && !isForFarFriend && (
        <>
          {tunnelSwitch}
          {mayOpen && wifiSwitch}
          <Problem text={problem} />
        </>
      )}
      {door.reach === "here" && !isShut && (
        <small>This link works only on the hall's own computer, or through a tunnel to it.</small>
      )}
    </div>
  );
}
