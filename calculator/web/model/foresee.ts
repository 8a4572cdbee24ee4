/** Where the queue's undos and redos lead, so that they show before Python has run them. */
import type { GameFile } from "../generated/types";
import { isStart } from "./changes";
import type { GameRecord, Queued } from "./record";

export interface Foreseen {
  /** The record's own game, or one from its history. */
  game: GameFile;
  /** The rounds and edits that will then be applied to it. */
  tasks: Queued[];
  canUndo: boolean;
  canRedo: boolean;
}

export function foresee({ game, queue, past, future }: GameRecord): Foreseen {
  const history = [...past, undefined, ...future.toReversed()];
  let at = past.length;
  const tasks: Queued[] = [];
  let undone: Queued[] = [];
  for (const task of queue) {
    if (task.kind === "undo") {
      if (tasks.length) undone.push(...tasks.splice(-1));
      else at = Math.max(at - 1, 0);
    } else if (task.kind === "redo") {
      if (at < history.length - 1) at += 1;
      else tasks.push(...undone.splice(-1));
    } else if (!isStart(task)) {
      history.length = at + 1;
      tasks.push(task);
      undone = [];
    }
  }
  const canRedo = undone.length > 0 || at < history.length - 1;
  return { game: parsed(history[at]) ?? game, tasks, canUndo: tasks.length > 0 || at > 0, canRedo };
}

function parsed(text: string | undefined): GameFile | undefined {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined; // the queue drops such an undo too
  }
}
