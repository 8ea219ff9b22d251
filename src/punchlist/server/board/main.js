// Signing in, following the server's events, and redrawing what is on show.

import { get, token, watch } from "./api.js";
import { board } from "./columns.js";
import { listenForCommands } from "./commands.js";
import { $, setText } from "./dom.js";
import { graph } from "./graph.js";
import { drawLists, forget, inOrder, infoOf, remember, replaceAll } from "./lists.js";
import { history as historyView } from "./log.js";
import { panel } from "./panel.js";
import { link, readRoute, route, takeTokenFromAddress } from "./route.js";

const VIEWS = { board, graph, history: historyView };
let connection = new AbortController();

function drawPage() {
  // With no list named, the page settles on the one changed last, as soon as there is one.
  const latest = route.chosen ? null : inOrder()[0];
  if (latest) {
    history.replaceState(null, "", link({ list: latest.name }));
    readRoute();
  }
  drawLists();
  const info = infoOf(route.list);
  const empty = !(route.view === "history" ? info : info?.total);
  $("#empty").hidden = !empty;
  for (const name of Object.keys(VIEWS)) {
    $(`#${name}`).hidden = empty || name !== route.view;
    const tab = $(`[data-view="${name}"]`);
    tab.href = link({ view: name });
    tab.ariaCurrent = name === route.view ? "page" : null;
  }
  $("#search").disabled = $("#board").hidden;
  panel.refresh();
  if (!empty) VIEWS[route.view].refresh(info);
}

function showConnection(live) {
  setText($("#connection"), live ? "Live" : "Reconnecting…");
  $("#connection").classList.toggle("live", live);
}

async function opened() {
  replaceAll((await get("lists")).lists);
  $("#sign-in").hidden = true;
  $("#app").hidden = false;
  showConnection(true);
  drawPage();
}

function received(events) {
  for (const [name, data] of events) {
    if (name === "list") remember(data);
    if (name === "deleted") forget(data.name);
  }
  if (!route.chosen || events.some(([, data]) => data.name === route.list)) drawPage();
  else drawLists();
}

function lost(error) {
  showConnection(false);
  if (error.code === "unauthorized") askForToken("That token was refused.");
  else if ($("#app").hidden) askForToken(error.message);
}

function askForToken(problem = "") {
  connection.abort();
  $("#app").hidden = true;
  $("#sign-in").hidden = false;
  $("#sign-in .problem").textContent = problem;
  $("#sign-in input").focus();
}

function connect() {
  connection.abort();
  connection = new AbortController();
  if (token.get()) watch(connection.signal, { opened, received, lost });
  else askForToken();
}

function arrive() {
  const given = takeTokenFromAddress();
  if (given) token.set(given);
  readRoute();
  if (given || $("#app").hidden) connect();
  else drawPage();
}

$("#sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  token.set(event.target.elements.token.value);
  event.target.reset();
  connect();
});
$("#search").addEventListener("input", drawPage);
addEventListener("written", drawPage);
addEventListener("hashchange", arrive);
// A browser allows six connections to a server, so a tab that nobody sees gives its stream up.
addEventListener("visibilitychange", () => (document.hidden ? connection.abort() : connect()));
listenForCommands(() => VIEWS[route.view]);
arrive();
