// On a large machine V8 lets garbage grow to three times what is alive, which costs a sale day 100 MB.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--heap-growing-percent=100");
// The page reader asks for collections of its own.
setFlagsFromString("--expose-gc");
