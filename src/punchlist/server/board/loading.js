import { Refusal } from "./api.js";
import { toast } from "./dialogs.js";

// Wrap a load so that only one runs at a time. Calls made meanwhile become one more run.
export function coalesced(load) {
  let running = null;
  let wanted = false;
  async function drain() {
    while (wanted) {
      wanted = false;
      await load().catch(report);
    }
    running = null;
  }
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}

// The event stream reports a lost server, a refused token and a deleted list.
function report(error) {
  if (!(error instanceof Refusal)) reportError(error);
  else if (!["offline", "unauthorized", "not_found"].includes(error.code)) toast(error.message);
}
