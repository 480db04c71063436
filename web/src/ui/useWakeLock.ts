import { useEffect } from "preact/hooks";

/** Keeps the screen on. Plain HTTP has no wake lock, so there the library loops a blank video. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const loading = import("nosleep.js").then(({ default: NoSleep }) => new NoSleep());
    // A browser may refuse until the page is touched, and pauses the video whenever it likes.
    const hold = () =>
      loading
        .then((lock) => ("wakeLock" in navigator && lock.isEnabled ? undefined : lock.enable()))
        .catch(() => {});
    hold();
    addEventListener("click", hold);
    return () => {
      removeEventListener("click", hold);
      loading.then((lock) => lock.disable()).catch(() => {});
    };
  }, [isWanted]);
}
