import type { Device, FromExtension, ToExtension } from "@lowtide/shared/pairing";
import { useEffect, useState } from "react";

export function tellExtension(device?: Device): void {
  window.postMessage({ to: "lowtide-extension", device } satisfies ToExtension, location.origin);
}

/** The extension's last answer. There is none unless it is installed, and connected to this address. */
export function useExtension(): FromExtension | undefined {
  const [answer, setAnswer] = useState<FromExtension>();
  useEffect(() => {
    const hear = ({ source, data }: MessageEvent<FromExtension | null>): void => {
      if (source === window && data?.to === "lowtide-app") setAnswer(data);
    };
    window.addEventListener("message", hear);
    tellExtension();
    return () => window.removeEventListener("message", hear);
  }, []);
  return answer;
}
