import type { ReactNode } from "react";
import { dateAndTime, fromNow } from "../format.ts";

export function Time({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={dateAndTime(at)}>
      {fromNow(at)}
    </time>
  );
}
