import { render } from "preact";
import { HallPage } from "./hall/HallPage";
import "./styles/base.css";
import { TablePage } from "./table/TablePage";

const tableId = /\/t\/([^/]+)$/.exec(location.pathname)?.[1];
const root = document.getElementById("app");
if (root) render(tableId ? <TablePage id={tableId} /> : <HallPage />, root);
