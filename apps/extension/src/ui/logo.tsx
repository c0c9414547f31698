import type { ReactNode } from "react";

export function Logo({ size = 18 }: { size?: number }): ReactNode {
  return (
    <svg viewBox="0 0 64 64" width={size} height={size} aria-hidden="true">
      <rect width="64" height="64" rx="14" fill="#0b7285" />
      <path d="M15 19h11v10h11v10h9" fill="none" stroke="#fff" strokeWidth="5" strokeLinecap="round" />
      <circle cx="46" cy="39" r="5" fill="#fff" />
      <path d="M0 50q8-5 16 0t16 0 16 0 16 0a14 14 0 0 1-14 14H14A14 14 0 0 1 0 50z" fill="#66d0dd" />
    </svg>
  );
}
