/** The type of `ask`, which calls Python. Code that receives it need not import the worker. */
import type { Calls, Message } from "../generated/types";

export type Answer<Result> = { result: Result; error?: never } | { result?: never; error: Message };

export type Ask = <Name extends keyof Calls>(
  call: Name,
  args: Calls[Name]["with"],
) => Promise<Answer<Calls[Name]["result"]>>;
