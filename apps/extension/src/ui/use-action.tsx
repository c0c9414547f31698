import { type ReactNode, useState } from "react";

export interface Action {
  isBusy: boolean;
  /** Why the last run failed, if it did. */
  failure: ReactNode;
  /** The work starts at once, so that it still counts as the user's gesture. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  return {
    isBusy,
    failure: problem && (
      <p className="bad" role="alert">
        {problem}
      </p>
    ),
    async run(work) {
      setBusy(true);
      setProblem(undefined);
      await work().catch(({ message }: Error) => setProblem(message));
      setBusy(false);
    },
  };
}
