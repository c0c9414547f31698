import type { ReactNode } from "react";
import { ask } from "../ask.ts";

interface PromptProperties {
  children: ReactNode;
  /** The words on its button. Unless told, the button opens the options. */
  action?: string | false;
  disabled?: boolean;
  onAction?(): void;
}

/** Stands where there is nothing to list. */
export function Prompt({
  children,
  action,
  disabled,
  onAction = () => ask("openOptions"),
}: PromptProperties): ReactNode {
  return (
    <div className="stack empty">
      <p role="status">{children}</p>
      {action && (
        <button type="button" className="primary" disabled={disabled} onClick={onAction}>
          {action}
        </button>
      )}
    </div>
  );
}
