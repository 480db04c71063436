/** Saving the player's results to a file, and merging one from another device. */
import { MOST_BYTES, readResults, writeResults } from "./file";
import { keepRecords, keptRecords } from "./keptRecords";
import { mergeResults, storedResults } from "./store";

/** The file, and how many of its games have no record to replay. */
export async function resultsFile(): Promise<{ file: Blob; withoutReplay: number }> {
  const kept = await keptRecords().catch(() => []);
  const records = new Map(kept.map(({ id, text }) => [id, text]));
  const results = storedResults();
  return {
    file: new Blob([writeResults({ ...results, records })], { type: "application/json" }),
    withoutReplay: results.games.filter(({ id }) => !records.has(id)).length,
  };
}

/** Unlike `Blob.text`, this follows a byte-order mark, so it reads UTF-16 too. */
const textOf = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsText(file);
  });

/** Returns how much was new, and whether the records were kept too. A bad file changes nothing. */
export async function mergeFile(file: Blob) {
  if (file.size > MOST_BYTES)
    throw new Error(`That file is over ${MOST_BYTES / 1e6} MB, which no saved record is.`);
  const saved = readResults(await textOf(file));
  const added = mergeResults(saved);
  const records = saved.games.flatMap(({ id, at }) => {
    const text = saved.records.get(id);
    return text ? { id, at, text } : [];
  });
  const hasReplays = await keepRecords(records).then(
    () => true,
    () => records.length === 0,
  );
  return { ...added, hasReplays };
}
