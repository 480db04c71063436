// First, so that a component's own styles come later and win.
import "./ui/base.css";
import { type FunctionComponent, render } from "preact";
import { startSite } from "./offline/start";
import { HallPage } from "./pages/hall/HallPage";
import { TablePage } from "./pages/table/TablePage";
import { handleNavigation, pageAt } from "./session/address";
import { networkTransport } from "./transport/network";
import { site } from "./transport/site";
import { setTransport } from "./transport/transport";
import { guardAgainstDoubleTaps } from "./ui/doubleTaps";
import { lazyPage } from "./ui/lazyPage";
import { refreshMediaQueriesOnResize } from "./ui/mediaQueries";
import { startAudioOnGestures } from "./ui/sounds";

/** By the first part of the address. The second is the `id`. `server/pages.py` lists them too. */
const PAGES = new Map<string, FunctionComponent<{ id: string }>>([
  ["record", lazyPage(async () => (await import("./pages/results/ResultsPage")).ResultsPage)],
  ["t", TablePage],
  ["d", lazyPage(async () => (await import("./pages/deal/DealPage")).DealPage)],
  ["puzzles", lazyPage(async () => (await import("./pages/puzzles/ListPage")).ListPage)],
  ["puzzle", lazyPage(async () => (await import("./pages/puzzles/PuzzlePage")).PuzzlePage)],
]);

function drawPage(): void {
  const [kind = "", id = ""] = pageAt(location).split("/");
  // A browser that is too old has none: see `public/assets/browser-check.js`.
  const root = document.getElementById("app");
  if (!root) return;
  const Page = PAGES.get(kind) ?? HallPage;
  render(null, root);
  document.title = "dicehall";
  scrollTo(0, 0);
  render(<Page id={id} />, root);
}

handleNavigation(drawPage);
guardAgainstDoubleTaps();
startAudioOnGestures();
refreshMediaQueriesOnResize();
if (site) startSite(site);
else setTransport(networkTransport(document.baseURI));
drawPage();
