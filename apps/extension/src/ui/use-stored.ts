import { useEffect, useState } from "react";
import browser from "webextension-polyfill";
import { load, type Stored } from "../store.ts";

/** Undefined until it has been read. `keys` must be a constant. */
export function useStored<Key extends keyof Stored>(keys: readonly Key[]): Pick<Stored, Key> | undefined {
  const [stored, setStored] = useState<Pick<Stored, Key>>();
  useEffect(() => {
    const read = (): void => void load(...keys).then(setStored);
    read();
    browser.storage.onChanged.addListener(read);
    return () => browser.storage.onChanged.removeListener(read);
  }, [keys]);
  return stored;
}
