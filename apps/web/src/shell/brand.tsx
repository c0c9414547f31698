import type { ReactNode } from "react";
import { Link } from "wouter";
import classes from "./shell.module.css";

export function Brand(): ReactNode {
  return (
    <Link href="/" className={classes.brand}>
      <img src="/icon.svg" alt="" width={30} height={30} />
      Lowtide
    </Link>
  );
}
