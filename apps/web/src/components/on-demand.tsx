import { type ComponentType, type ReactNode, useEffect, useState } from "react";

/** As React's `lazy`, which keeps a fallback on screen for 300 ms however soon the script arrives. */
export function onDemand<Properties extends object>(
  load: () => Promise<ComponentType<Properties>>,
  fallback: ReactNode = null,
): ComponentType<Properties> {
  let loaded: ComponentType<Properties> | undefined;
  return function OnDemand(properties: Properties): ReactNode {
    const [Loaded, setLoaded] = useState(() => loaded);
    const [failure, setFailure] = useState<Error>();
    useEffect(() => {
      load().then((component) => {
        loaded = component;
        setLoaded(() => component);
      }, setFailure);
    }, []);
    if (failure) throw failure;
    return Loaded ? <Loaded {...properties} /> : fallback;
  };
}
