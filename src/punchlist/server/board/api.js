// Calls to the JSON API. The token travels in a header: a cookie would go to every local port.

const TOKEN = "punchlist-token";
const RETRY_MS = 1000;

export class Refusal extends Error {
  constructor({ code, message, output }) {
    super(message);
    Object.assign(this, { code, output });
  }
}

export const token = {
  get: () => localStorage.getItem(TOKEN) ?? "",
  set: (text) => localStorage.setItem(TOKEN, text.replace(/[^!-~]/g, "")),
  forget: () => localStorage.removeItem(TOKEN),
};

export const listPath = (name) => `lists/${encodeURIComponent(name)}`;
export const taskPath = (name, id) => `${listPath(name)}/tasks/${id}`;

async function send(path, options = {}) {
  const headers = { Authorization: `Bearer ${token.get()}`, "Content-Type": "application/json" };
  const response = await fetch(`api/${path}`, { ...options, headers }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refusal(answer?.error ?? { code: "offline", message: "The server can't be reached." });
}

export async function get(path, query = {}) {
  return (await send(`${path}?${new URLSearchParams(query)}`)).json();
}

// The operation id lets a write whose answer was lost be sent once more.
export async function write(method, path, fields = {}) {
  const guarded = { operation_id: crypto.getRandomValues(new Uint32Array(4)).join("-"), ...fields };
  const attempt = () =>
    method === "DELETE"
      ? send(`${path}?${new URLSearchParams(guarded)}`, { method })
      : send(path, { method, body: JSON.stringify(guarded) });
  const response = await attempt().catch((error) => {
    if (error.code !== "offline") throw error;
    return pause(RETRY_MS).then(attempt);
  });
  return response.json();
}

// Follow the server's events until `signal` aborts. EventSource can't send a header.
export async function watch(signal, { opened, received, lost }) {
  while (!signal.aborted) {
    try {
      const response = await send("events", { signal });
      await opened();
      await readEvents(response, received);
      throw new Refusal({ code: "offline", message: "The server has stopped." });
    } catch (error) {
      if (!signal.aborted) lost(error);
    }
    await pause(RETRY_MS);
  }
}

async function readEvents(response, received) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const frames = (rest + chunk.value).split("\n\n");
    rest = frames.pop();
    const events = frames.map((frame) => /^event: (\w+)\ndata: (.*)$/.exec(frame)).filter(Boolean);
    received(events.map(([, name, data]) => [name, JSON.parse(data)]));
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
