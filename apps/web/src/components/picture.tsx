import { Avatar } from "@mantine/core";
import { Package } from "lucide-react";
import type { ReactNode } from "react";

/** A product's picture, always on white, as shops' pictures expect. The title beside it names it. */
export function Picture({ url, size }: { url: string | null; size: number }): ReactNode {
  return (
    <Avatar
      src={url}
      alt=""
      size={size}
      radius="md"
      imageProps={{ loading: "lazy", referrerPolicy: "no-referrer" }}
      styles={{ image: { objectFit: "contain", background: "white" } }}
    >
      <Package size={size / 2} strokeWidth={1.5} />
    </Avatar>
  );
}
