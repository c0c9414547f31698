import { useCallback, useEffect, useState } from "react";
import { type Answer, ask, type Input } from "../ask.ts";
import type { Calls } from "../background/calls.ts";

export interface Asked<Value> {
  value?: Value;
  problem?: string;
  askAgain(): void;
}

/** Asks the background whenever the input changes, and keeps the last answer meanwhile. A null input asks nothing. */
export function useAnswer<Name extends keyof Calls>(name: Name, input: Input<Name> | null): Asked<Answer<Name>> {
  const [state, setState] = useState<{ value?: Answer<Name>; problem?: string }>({});
  const [round, setRound] = useState(0);
  const text = JSON.stringify({ input, round });
  useEffect(() => {
    const { input: asked } = JSON.parse(text);
    let isCurrent = true;
    if (asked !== null) {
      ask(name, asked).then(
        (value) => isCurrent && setState({ value }),
        ({ message }: Error) => isCurrent && setState(({ value }) => ({ value, problem: message })),
      );
    }
    return () => {
      isCurrent = false;
    };
  }, [name, text]);
  return { ...state, askAgain: useCallback(() => setRound((count) => count + 1), []) };
}
