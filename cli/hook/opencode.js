// Written by `sayso connect`, and removed by `sayso disconnect`. It asks Sayso before each tool runs.
import { spawn } from "node:child_process";

const [program, ...words] = ["sayso", "hook", "opencode"];

function runHook(event) {
  return new Promise((resolve, reject) => {
    const hook = spawn(program, words, { stdio: ["pipe", "pipe", "ignore"], timeout: 600_000, killSignal: "SIGKILL" });
    const chunks = [];
    hook.stdout.on("data", (chunk) => chunks.push(chunk));
    hook.on("error", reject);
    hook.on("close", (code, signal) =>
      code === 0 ? resolve(Buffer.concat(chunks).toString()) : reject(new Error(`it ended with ${signal ?? code}`)),
    );
    hook.stdin.on("error", () => {}); // a hook that stops reading still answers or fails
    hook.stdin.end(JSON.stringify(event));
  }).then(JSON.parse);
}

export const Sayso = async ({ directory }) => {
  let config = {};
  const claimed = new Set();
  const sessions = new Set();
  const ask = (name, session, fields) =>
    runHook({
      hook_event_name: name,
      cwd: directory,
      session_id: session,
      mcp_servers: Object.keys(config.mcp ?? {}),
      ...fields,
    });

  // opencode does not wait for `event`, so reports are queued: a turn's end must not overtake a tool's failure.
  let reports = Promise.resolve();
  const report = (...event) => (reports = reports.then(() => ask(...event)).catch(() => ({})));

  return {
    config: async (loaded) => {
      config = loaded;
    },

    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      const call = { tool_use_id: callID, tool_name: tool, tool_input: args };
      const answer = await ask("tool.execute.before", sessionID, call).catch((error) => ({
        decision: "deny",
        reason: `The call has not run, because Sayso's hook failed: ${error.message}. Ask the user to run \`sayso connect opencode\`.`,
      }));
      if (answer.decision === "deny") throw new Error(answer.reason);
      if (answer.decision === "allow") {
        claimed.add(`${sessionID} ${callID}`);
        sessions.add(sessionID);
      }
      if (answer.args) {
        // The tool is given this very object, so it is changed in place.
        for (const name of Object.keys(args)) delete args[name];
        Object.assign(args, answer.args);
      }
    },

    "tool.execute.after": async ({ tool, sessionID, callID, args }, response) => {
      if (!claimed.delete(`${sessionID} ${callID}`)) return;
      const call = { tool_use_id: callID, tool_name: tool, tool_input: args, tool_response: response };
      const { notice } = await report("tool.execute.after", sessionID, call);
      if (notice && Array.isArray(response.content)) response.content.push({ type: "text", text: notice });
      else if (notice) response.output += `\n\n${notice}`;
    },

    event: async ({ event: { type, properties } }) => {
      const part = type === "message.part.updated" && properties.part;
      if (part?.state?.status === "error" && claimed.delete(`${part.sessionID} ${part.callID}`)) {
        const { input, error } = part.state;
        const call = { tool_use_id: part.callID, tool_name: part.tool, tool_input: input, error };
        await report("tool.execute.error", part.sessionID, call);
      } else if (type === "session.idle" && sessions.has(properties.sessionID)) {
        await report(type, properties.sessionID);
      }
    },

    dispose: async () => {
      await Promise.all([...sessions].map((session) => report("dispose", session)));
    },
  };
};
