/** Starts Python while the page is still being parsed. The rest of the shell joins it later. */
import { start } from "./engine.ts";

// Each aid reports a failure for itself.
start().catch(() => undefined);
