import { CodedError } from "@formwright/contracts/failure";
import { answerCalls } from "./sandbox-child.ts";

answerCalls({
  pid: async () => process.pid,
  refuse: () => Promise.reject(new CodedError("bad_file", "Bad.")),
  crash: async () => process.kill(process.pid, "SIGKILL"),
  hang: async () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  swell: () => new Promise((resolve) => setTimeout(resolve, 60_000, Buffer.alloc(300 * 2 ** 20, 1))),
});
