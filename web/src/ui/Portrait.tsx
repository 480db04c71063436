import styles from "./Portrait.module.css";

const PORTRAITS = import.meta.glob<string>("./portraits/*.svg", { eager: true, import: "default" });

interface Props {
  game: string;
  level: number;
  /** A CSS length. Without one it suits the text around it. */
  size?: string;
}

/** The face of an opponent on a game's ladder. It stands beside their name, so it has no label. */
export function Portrait({ game, level, size }: Props) {
  const source = PORTRAITS[`./portraits/${game}-${level}.svg`];
  if (!source) return null;
  return (
    <img class={styles.portrait} style={{ width: size }} src={source} alt="" data-part="portrait" />
  );
}
