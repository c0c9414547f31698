import { Component, type ReactNode } from "react";
import { Failure } from "../components/states.tsx";

/** Also catches a screen whose script is gone because the server was updated. A reload mends that. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <Failure error="This screen could not be shown." onRetry={() => location.reload()} />;
  }
}
