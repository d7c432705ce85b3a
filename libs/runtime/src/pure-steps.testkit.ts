import { askParent } from "./sandbox-child.ts";

export const pid = () => process.pid;
export const spin = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
export const lookUp = (names) => Promise.all(names.map(askParent));
