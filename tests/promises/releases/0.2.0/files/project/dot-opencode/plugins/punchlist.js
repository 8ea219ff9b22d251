// Written by `punchlist setup`, which overwrites any change.
// Reports opencode's events to `punchlist hook opencode`, and passes its advice on to the model.
import { spawn } from "node:child_process";

const { hook, mcp, timeout, systemPrompt } = {
  "hook": [
    "{{bin}}/punchlist",
    "hook",
    "opencode"
  ],
  "mcp": [
    "{{bin}}/punchlist",
    "mcp"
  ],
  "timeout": 2000000000,
  "systemPrompt": false
};

// A failure of any kind is no advice: opencode must go on.
const reporter = (directory, parentOf) => (event, id, fields) =>
  new Promise((resolve) => {
    const child = spawn(hook[0], hook.slice(1), {
      cwd: directory,
      stdio: ["pipe", "pipe", "ignore"],
    });
    // spawn's own timeout would keep opencode from exiting if the program is missing.
    const timer = setTimeout(() => child.kill(), timeout);
    timer.unref();
    let printed = "";
    child.stdout.on("data", (data) => (printed += data));
    child.stdin.on("error", () => {});
    child.on("error", () => resolve("{}"));
    child.on("close", () => {
      clearTimeout(timer);
      resolve(printed || "{}");
    });
    const about = { session_id: id, parent_id: parentOf(id), cwd: directory };
    child.stdin.end(JSON.stringify({ hook_event_name: event, ...about, ...fields }));
  })
    .then(JSON.parse)
    .catch(() => ({}));

// The plugin for opencode 1.
export const Punchlist = async ({ client, directory }) => {
  const sessions = new Map();

  const sessionOf = (id) => {
    if (!sessions.has(id)) sessions.set(id, { first: "resume" });
    return sessions.get(id);
  };

  const report = reporter(directory, (id) => sessionOf(id).parent);

  const idle = async (id) => {
    const session = sessionOf(id);
    if (!session.running) return;
    Object.assign(session, { running: false, summarising: false });
    // A subagent's answer has gone to its parent by now.
    if (session.parent) return report("session.end", id);
    const { agent, model, failed } = session;
    const { proceed, delay, notice } = await report("session.idle", id, {
      let_go: failed || agent === "plan",
      said: session.said,
    });
    if (notice) await client.tui.showToast({ body: { message: notice, variant: "warning" } });
    if (!proceed) return;
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay * 1000));
    if (session.running) return; // The person spoke meanwhile.
    session.continuation = proceed;
    const body = { agent, model, parts: [{ type: "text", text: proceed }] };
    await client.session.promptAsync({ path: { id }, body });
  };

  return {
    config: async (config) => {
      config.mcp = { punchlist: { type: "local", command: mcp, timeout }, ...config.mcp };
    },

    event: async ({ event: { type, properties } }) => {
      const id = properties?.sessionID ?? properties?.info?.id;
      if (type === "session.created") {
        sessions.set(id, { first: "start", parent: properties.info.parentID });
      } else if (type === "session.error" && id) {
        sessionOf(id).failed = true; // An interrupt is one too.
      } else if (type === "session.idle") {
        await idle(id).catch(() => {});
      } else if (type === "session.deleted") {
        await report("session.end", id);
      }
    },

    "chat.message": async ({ sessionID }, { message, parts }) => {
      const session = sessionOf(sessionID);
      const { first, continuation } = session;
      const { agent, model } = message;
      Object.assign(session, { agent, model, running: true, failed: false, first: undefined });
      session.said = "";
      if (continuation && parts.some((part) => part.text === continuation)) return;
      const said = parts.map((part) => (part.synthetic ? "" : (part.text ?? ""))).join("\n");
      const { context } = await report("chat.message", sessionID, { first, said });
      if (!context) return;
      const id = `${parts.at(-1)?.id ?? "prt_"}p`; // Parts are kept in the order of their ids.
      const place = { id, sessionID, messageID: message.id };
      parts.push({ ...place, type: "text", text: context, synthetic: true });
    },

    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      if (!tool.startsWith("punchlist_")) return;
      args._caller = { host: "opencode", session: sessionID, parent: sessionOf(sessionID).parent };
    },

    "tool.execute.after": async ({ tool, sessionID, args }, output) => {
      if (args) delete args._caller;
      sessionOf(sessionID).said = "";
      const fields = { tool, args: tool === "todowrite" ? args : undefined };
      const { context } = await report("tool.execute.after", sessionID, fields);
      if (!context) return;
      if (Array.isArray(output.content)) output.content.push({ type: "text", text: context });
      else output.output += `\n\n${context}`;
    },

    "shell.env": async ({ sessionID }, { env }) => {
      if (sessionID) env.PUNCHLIST_HOST_SESSION = sessionID;
    },

    // The list goes at the end of the summary, the one text that compaction is sure to keep.
    "experimental.session.compacting": async ({ sessionID }) => {
      sessionOf(sessionID).summarising = true;
    },

    "experimental.text.complete": async ({ sessionID }, output) => {
      const session = sessionOf(sessionID);
      if (!session.summarising) return void (session.said = output.text);
      session.summarising = false;
      const { context } = await report("session.compacted", sessionID);
      if (context) output.text += `\n\n${context}`;
    },

    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      if (!systemPrompt || !sessionID) return;
      const { standing } = await report("chat.system", sessionID);
      if (standing) system.push(standing);
    },

    dispose: async () => {
      const used = [...sessions].filter(([, session]) => session.agent && !session.parent);
      await Promise.all(used.map(([id]) => report("session.end", id)));
    },
  };
};

// The same for opencode 2, whose plugins have another form. `setup` appends this to plugin.js.
const setup = async (ctx) => {
  const sessions = new Map();
  const report = reporter(ctx.location.directory, (id) => sessions.get(id)?.parent);
  const messagesOf = (sessionID) => ctx.session.context({ sessionID });

  // Saved in the conversation, and read at the model's next step.
  const tell = (sessionID, text, resume) =>
    ctx.session.synthetic({ sessionID, text, description: text.split("\n")[0], resume });

  // The first request doesn't wait for MCP servers.
  const untilTheToolIsThere = async () => {
    for (let tries = 0; tries < 300; tries++) {
      if ((await ctx.tool.list()).some(isOurs)) return;
      const server = (await ctx.mcp.list()).data.find(({ name }) => name === "punchlist");
      if (server && !["pending", "connected"].includes(server.status.status)) return;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  };

  await ctx.mcp.transform((servers) => {
    if (servers.get("punchlist")) return;
    const options = { codemode: false, timeout: { execution: timeout } };
    servers.set("punchlist", { type: "local", command: mcp, ...options });
  });

  // opencode would refuse a slip that punchlist repairs, so only the model is shown the schema.
  const schemas = new Map();
  await ctx.tool.transform((tools) => {
    for (const { id, input } of tools.list().filter(isOurs)) {
      schemas.set(id, input);
      tools.update(id, (tool) => void (tool.input = { type: "object" }));
    }
  });

  await ctx.session.hook("prompt", async ({ sessionID, prompt }) => {
    let first;
    if (!sessions.has(sessionID)) {
      const { parentID } = await ctx.session.get({ sessionID });
      sessions.set(sessionID, { parent: parentID });
      const earlier = await messagesOf(sessionID);
      first = earlier.some((one) => isAnswer(one) || one.type === "compaction") ? "resume" : "start";
      await untilTheToolIsThere();
    }
    const { context } = await report("chat.message", sessionID, { first, said: prompt.text });
    if (context) await tell(sessionID, context, false);
  });

  const showSchemas = (tools) => {
    for (const [id, input] of schemas) if (tools[id]) tools[id] = { ...tools[id], input };
  };

  await ctx.session.hook("context", async ({ sessionID, agent, system, messages, tools }) => {
    showSchemas(tools);
    const session = sessions.get(sessionID) ?? {};
    // What is told during a compaction is delivered one request too late for the first.
    const { restored: text } = session;
    if (text && !messages.some(({ content }) => content.some((part) => part.text === text))) {
      messages.push({ role: "user", content: [{ type: "text", text }] });
    }
    Object.assign(session, { agent, restored: undefined });
    if (!systemPrompt) return;
    const { standing } = await report("chat.system", sessionID);
    if (standing) system.push({ type: "text", text: standing });
  });

  await ctx.tool.hook("execute.after", async (call) => {
    if (call.status !== "completed") return;
    const { context } = await report("tool.execute.after", call.sessionID, { tool: call.tool });
    if (context) await tell(call.sessionID, context, false);
  });

  await ctx.session.hook("compaction", async ({ sessionID, tools }) => {
    showSchemas(tools);
    const { context } = await report("session.compacted", sessionID);
    if (!context) return;
    if (sessions.has(sessionID)) sessions.get(sessionID).restored = context;
    await tell(sessionID, context, false);
  });

  await ctx.session.hook("experimental.idle", async ({ sessionID, background }) => {
    const session = sessions.get(sessionID);
    if (!session) return;
    if (session.parent) return void (await report("session.end", sessionID));
    const parts = (await messagesOf(sessionID)).findLast(isAnswer)?.content ?? [];
    const { proceed, delay } = await report("session.idle", sessionID, {
      let_go: session.agent === "plan" || background.some(({ kind }) => kind === "subagent"),
      background: background.length > 0,
      said: parts.map((part) => (part.type === "text" ? part.text : "")).join("\n"),
    });
    if (!proceed) return;
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay * 1000));
    await tell(sessionID, proceed, true);
  });

  return async () => {
    const own = [...sessions].filter(([, session]) => !session.parent);
    await Promise.all(own.map(([id]) => report("session.end", id)));
  };
};

const isOurs = (tool) => tool.id.startsWith("punchlist_");
const isAnswer = (message) => message.type === "assistant";

// opencode 1 takes `server`, and opencode 2 `setup`.
export default { id: "punchlist", server: Punchlist, setup };
