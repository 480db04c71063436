import type { FunctionComponent } from "preact";
import { useLoaded } from "./hooks";
import { Notice } from "./Notice";

/** A page, or its body, whose code is fetched when it is first drawn and not with the front page. */
export function lazyPage<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let loading: Promise<unknown> | undefined;
  let Page: FunctionComponent<Props> | undefined;
  return (props) => {
    // Begun while drawing, since an effect would wait for a frame first.
    loading ??= load().then((loaded) => {
      Page = loaded;
    });
    const [, problem] = useLoaded(async () => Page ?? loading);
    if (problem) return <Notice text="This page could not be fetched. Try reloading it." isFinal />;
    return Page ? <Page {...props} /> : null;
  };
}
