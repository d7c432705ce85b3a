// Runs one of the workspace's tools on Node 24, after installing what is missing.
import { handOver } from "./node24.js";
import { toolEnvironment } from "./setup.js";

const [tool, ...args] = process.argv.slice(2);
handOver(tool, args, { env: toolEnvironment() });
