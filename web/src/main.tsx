import { render } from "preact";
import { HallPage } from "./hall/HallPage";
import { DealPage } from "./replay/DealPage";
import "./styles/base.css";
import { TablePage } from "./table/TablePage";

const [, kind, id] =
  /^([td])\/([^/]+)$/.exec(location.pathname.slice(new URL(document.baseURI).pathname.length)) ??
  [];
const root = document.getElementById("app");
const Page = kind === "d" ? DealPage : TablePage;
if (root) render(id ? <Page id={id} /> : <HallPage />, root);
