import type { FunctionComponent } from "preact";
import { useLoaded } from "./hooks";
import { Notice } from "./Notice";

/** A page whose code is fetched only when it is opened, which keeps the front page small. */
export function lazyPage<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const [Page, problem] = useLoaded(load);
    if (problem) return <Notice text="This page could not be fetched. Try reloading it." isFinal />;
    return Page ? <Page {...props} /> : null;
  };
}
