// Written by `punchlist setup`, which overwrites any change.
// punchlist's extension for pi. It holds no rules: it passes pi's events to a punchlist process,
// one JSON object a line, and does what that process answers.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { validateToolArguments } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { truncateToWidth } from "@earendil-works/pi-tui";

const PROGRAM: string[] = ["{{bin}}/punchlist", "hook", "pi"];
const NAME = "punchlist";
const AS_SENT = "_as_sent";
const EVENT_WAIT_MS = 10_000;

type Json = any;

/** The punchlist process. It answers requests by id, and between them asks for effects. */
class Bridge {
  failure: Error | undefined;
  private child: ChildProcessWithoutNullStreams;
  private closed: Promise<void>;
  private waiting = new Map<number, PromiseWithResolvers<Json>>();
  private lastId = 0;

  constructor(cwd: string, onEffect: (effect: Json) => void) {
    let complaint = "";
    this.child = spawn(PROGRAM[0], PROGRAM.slice(1), { cwd, windowsHide: true });
    this.child.on("error", (error) => (complaint = `${error.message}. Run its setup again.`));
    this.child.stderr.on("data", (text) => (complaint = `${complaint}${text}`.slice(-500)));
    this.child.stdin.on("error", () => {}); // "close" follows, and fails what is waiting.
    this.closed = new Promise((resolve) => {
      this.child.on("close", () => {
        this.failure = new Error(`punchlist is not running. ${complaint}`.trim());
        for (const request of this.waiting.values()) request.reject(this.failure);
        resolve();
      });
    });
    createInterface({ input: this.child.stdout }).on("line", (line) => {
      try {
        this.receive(JSON.parse(line), onEffect);
      } catch (error) {
        complaint = String(error); // Thrown from here, it would end pi.
      }
    });
  }

  private receive(message: Json, onEffect: (effect: Json) => void) {
    const request = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if (message.effect) onEffect(message);
    else if (message.error) request?.reject(new Error(message.error));
    else request?.resolve(message.result);
  }

  request(method: string, params: Json, signal?: AbortSignal): Promise<Json> {
    signal?.throwIfAborted();
    if (this.failure) throw this.failure;
    const request = Promise.withResolvers<Json>();
    const giveUp = () => request.reject(signal?.reason);
    this.child.stdin.write(`${JSON.stringify({ id: ++this.lastId, method, params })}\n`);
    this.waiting.set(this.lastId, request);
    signal?.addEventListener("abort", giveUp);
    return request.promise.finally(() => signal?.removeEventListener("abort", giveUp));
  }

  async close() {
    this.child.stdin.end();
    await Promise.race([this.closed, sleep(EVENT_WAIT_MS, undefined, { ref: false })]);
    this.child.kill();
  }
}

export default function (pi: ExtensionAPI) {
  let ctx: ExtensionContext;
  let bridge: Bridge | undefined;
  let restarted: Promise<unknown> | undefined;
  let lastCall: Promise<unknown> = Promise.resolve();
  let toolsUsed: string[] = [];
  let midRun = false;
  let lastWarning = "";
  let unsubscribe: (() => void)[] = [];
  const widget = { lines: [] as string[], width: 80, redraw: undefined as (() => void) | undefined };

  const hidden = (content: string) => ({ customType: NAME, content, display: false });
  const entry = (content: string) => ({ type: "custom_message" as const, ...hidden(content) });

  function notify(text: string, level: "info" | "warning" | "error" = "info") {
    if (ctx.hasUI) ctx.ui.notify(text, level);
    else if (level !== "info") console.error(text);
  }

  function draw(lines: string[]) {
    widget.lines = lines;
    if (ctx.mode !== "tui") return ctx.ui.setWidget(NAME, lines.length ? lines : undefined);
    if (widget.redraw) return widget.redraw();
    ctx.ui.setWidget(NAME, (tui) => {
      widget.redraw = () => tui.requestRender();
      return {
        invalidate() {},
        render(width: number) {
          if (width !== widget.width) void tell("resize", { width: (widget.width = width) });
          return widget.lines.map((line) => truncateToWidth(line, width));
        },
      };
    });
  }

  const effects: Record<string, (effect: Json) => void> = {
    draw: ({ lines }) => draw(lines),
    notify: ({ text, level }) => notify(text, level),
    mark: ({ data }) => pi.appendEntry(NAME, data),
    emit: ({ channel, data }) => pi.events.emit(channel, data),
    listen({ channels }) {
      for (const stop of unsubscribe) stop();
      unsubscribe = channels.map((channel: string) =>
        pi.events.on(channel, (data) => void tell("heard", { channel, data })),
      );
    },
  };

  /** The conversation's tree, without what was said in it. */
  function tree() {
    const entries = ctx.sessionManager.getEntries().map((one) => {
      return one.type === "custom" ? one : { type: one.type, id: one.id, parentId: one.parentId };
    });
    return { entries, leaf: ctx.sessionManager.getLeafId() };
  }

  function start(reason: string): Promise<Json> {
    bridge = new Bridge(ctx.cwd, (effect) => bridge && effects[effect.effect](effect));
    const tools = Object.fromEntries(pi.getAllTools().map((t) => [t.name, t.sourceInfo.path]));
    const session = ctx.sessionManager.getSessionId();
    const params = { session, reason, mode: ctx.mode, width: widget.width, tools, ...tree() };
    return bridge.request("start", params, AbortSignal.timeout(6 * EVENT_WAIT_MS));
  }

  /** A process that has died is started again. */
  async function ask(method: string, params: Json, signal?: AbortSignal): Promise<Json> {
    if (bridge?.failure) restarted = start("restart").catch(() => {});
    await restarted;
    return (await bridge?.request(method, params, signal)) ?? {};
  }

  /** For events: whatever goes wrong, pi goes on. */
  async function tell(method: string, params: Json = {}): Promise<Json> {
    try {
      return await ask(method, params, AbortSignal.timeout(EVENT_WAIT_MS));
    } catch (error) {
      if (bridge) warn(error);
      return {};
    }
  }

  function warn(error: unknown) {
    const text = `${NAME}: ${(error as Error).message}`;
    if (text !== lastWarning) notify((lastWarning = text), "warning");
  }

  async function stop() {
    const ending = bridge;
    bridge = undefined;
    effects.listen({ channels: [] });
    await ending?.close();
  }

  /** A call that brings new commands ends with a question to the person. */
  async function callTool(call: Json, signal?: AbortSignal): Promise<Json> {
    const { question, ...reply } = await ask("call", call, signal);
    if (!question) return reply;
    const choice = await ctx.ui.select(question.title, question.options, { signal });
    const { text = "" } = await ask("approval", { choice: choice ?? null });
    return { ...reply, text: `${reply.text}\n${text}` };
  }

  function registerTool({ blank, ...tool }: Json) {
    pi.registerTool({
      ...tool,
      // pi would coerce or refuse a slip that punchlist repairs, so it travels beside a stand-in.
      prepareArguments(sent: Json) {
        try {
          const call = { type: "toolCall" as const, id: "", name: tool.name, arguments: sent };
          const valid = validateToolArguments(tool, call);
          return isDeepStrictEqual(valid, sent) ? sent : { ...valid, [AS_SENT]: sent };
        } catch {
          return { ...blank, [AS_SENT]: sent };
        }
      },
      async execute(_id, params: Json, signal) {
        const call = { tool: tool.name, arguments: AS_SENT in params ? params[AS_SENT] : params };
        // pi runs a message's calls in parallel, but a later one may need an earlier one's task.
        const reply = lastCall.then(() => callTool(call, signal));
        lastCall = reply.catch(() => tell("interrupt"));
        const { text, details, ok } = await reply;
        return { content: [{ type: "text", text }], details, isError: !ok };
      },
    });
  }

  function registerCommand({ name, description, words }: Json) {
    pi.registerCommand(name, {
      description,
      getArgumentCompletions: (typed) =>
        words
          .filter((word: string) => word.startsWith(typed) && word !== typed)
          .map((word: string) => ({ value: word, label: word })),
      async handler(args, { ui }) {
        try {
          let question = await ask("command", { name, args });
          while (question.options) {
            const { title, options } = question;
            const choice = await (options.length ? ui.select(title, options) : ui.input(title));
            question = await ask("answer", { choice: choice ?? null });
          }
        } catch (error) {
          notify((error as Error).message, "error");
        }
      },
    });
  }

  pi.on("session_start", async (event, given) => {
    ctx = given;
    const offer = await start(event.reason).catch(warn);
    if (!offer) return stop();
    offer.tools.forEach(registerTool);
    offer.commands.forEach(registerCommand);
  });

  pi.on("session_shutdown", async ({ reason }) => {
    if (!bridge?.failure) await tell("shutdown", { reason });
    await stop();
  });

  pi.on("before_agent_start", async (event) => {
    const { context, standing } = await tell("prompt", { source: event.messageType, said: event.prompt });
    if (standing) event.systemPromptOptions.sections.tasks = standing;
    return context ? { message: hidden(context) } : undefined;
  });

  pi.on("tool_execution_end", ({ toolName }) => void toolsUsed.push(toolName));

  pi.on("turn_end", async (event) => {
    midRun = event.outcome === "completed" && event.toolResults.length > 0;
    const { context } = await tell("turn", { tools: toolsUsed.splice(0), goes_on: midRun });
    return context ? { entries: [...event.entries, entry(context)] } : undefined;
  });

  pi.on("agent_end", () => void (midRun = false));

  pi.on("session_compact", async ({ willRetry }) => {
    // A message sent once the model has finished would make it speak again.
    const goes_on = midRun || willRetry || ctx.hasPendingMessages();
    const { context } = await tell("compacted", { goes_on });
    if (context) pi.sendMessage(hidden(context));
  });

  pi.on("agent_before_settle", async (event, { signal }) => {
    if (event.continue) return;
    const last: Json = event.context.contextMessages.findLast(({ role }) => role === "assistant");
    const said = (last?.content ?? []).map((part: Json) => part.text ?? "").join("\n");
    const stopping = { outcome: event.outcome, tools: pi.getActiveTools(), said };
    // It may run the sign-off, so only the person's Escape cuts the wait short.
    const { proceed, delay }: Json = await ask("stop", stopping, signal).catch((error) =>
      signal?.aborted ? tell("interrupt") : (warn(error), {}),
    );
    if (!proceed) return;
    await sleep(delay * 1000, undefined, { signal }).catch(() => {});
    return { entries: [...event.entries, entry(proceed)], continue: true };
  });

  pi.on("agent_settled", async ({ aborted }) => void (await tell("settled", { aborted })));

  pi.on("session_before_tree", async () => void (await tell("leaving")));

  pi.on("session_tree", async ({ summaryEntry }) => {
    await tell("moved", { summarised: Boolean(summaryEntry), ...tree() });
  });
}
