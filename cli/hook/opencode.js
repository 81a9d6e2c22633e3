// Written by `sayso connect`, and removed by `sayso disconnect`. It asks Sayso before each tool runs.
import { spawn } from "node:child_process";

const [program, ...words] = ["sayso", "hook", "opencode"];

function ask(event) {
  return new Promise((resolve, reject) => {
    const hook = spawn(program, words, { stdio: ["pipe", "pipe", "ignore"], timeout: 600_000, killSignal: "SIGKILL" });
    const chunks = [];
    hook.stdout.on("data", (chunk) => chunks.push(chunk));
    hook.on("error", reject);
    hook.stdin.on("error", () => {});
    hook.on("close", (code) => (code === 0 ? resolve(Buffer.concat(chunks).toString()) : reject(new Error(`exit ${code}`))));
    hook.stdin.end(JSON.stringify(event));
  }).then(JSON.parse);
}

export const Sayso = async ({ directory }) => ({
  "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
    const answer = await ask({
      hook_event_name: "tool.execute.before",
      cwd: directory,
      session_id: sessionID,
      tool_use_id: callID,
      tool_name: tool,
      tool_input: args,
    });
    if (answer.decision === "deny") throw new Error(answer.reason);
  },
});
