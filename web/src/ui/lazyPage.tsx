import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "./Notice";

const RETRY_MS = 2000;

/** A page, or its body, whose code is fetched when it is first drawn and not with the front page. */
export function lazyPage<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Page: FunctionComponent<Props> | undefined;
  return (props) => {
    const [failures, setFailures] = useState(0);
    const [, setIsLoaded] = useState(false);
    useEffect(() => {
      if (Page) return setIsLoaded(true);
      async function fetchPage(): Promise<void> {
        Page = await load();
        setIsLoaded(true);
      }
      const timer = setTimeout(
        () => fetchPage().catch(() => setFailures(failures + 1)),
        failures && RETRY_MS,
      );
      return () => clearTimeout(timer);
    }, [failures]);
    if (Page) return <Page {...props} />;
    return failures ? (
      <Notice text="This page has not arrived. Trying again, or reload it." />
    ) : null;
  };
}
