// Real servers on loopback, as a cluster would have them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { startPostgres } from "../../libs/store/src/embedded/postgres.ts";

export async function freePort() {
  await using server = await listen(() => {});
  return server.port;
}

/** Tries `check` until it no longer throws. */
export async function eventually(check, timeout = 90_000) {
  for (const deadline = Date.now() + timeout; ; await sleep(200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const untilOk = (url) =>
  eventually(async () => {
    if (!(await fetch(url)).ok) throw new Error(`${url} is not ready.`);
  });

/** A child process with everything that it has printed. */
export function launch(program, args, env = process.env) {
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const running = {
    pid: child.pid,
    output: "",
    exited: once(child, "exit").then(([code]) => code),
    isAlive: () => child.exitCode === null && child.signalCode === null,
    stop(signal = "SIGKILL") {
      child.kill(signal);
      return running.exited;
    },
    printed: (pattern) => eventually(() => pattern.exec(running.output) ?? Promise.reject(new Error(running.output))),
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (running.output += chunk));
  return running;
}

/** A server that can be stopped and started again at the same address. */
async function restartable(start) {
  let current = await start();
  return { stop: () => current.stop(), start: async () => void (current = await start()) };
}

export async function startServers() {
  const folder = mkdtempSync(join(tmpdir(), "formwright-servers-"));
  const [postgresPort, redisPort, s3Port] = [await freePort(), await freePort(), await freePort()];
  const credentials = { AWS_ACCESS_KEY_ID: "test-access", AWS_SECRET_ACCESS_KEY: "test-secret-key" };
  let url;
  mkdirSync(join(folder, "s3"));
  const [postgres, redis, s3] = await Promise.all([
    restartable(async () => {
      const server = await startPostgres(folder, { disposable: false, port: postgresPort });
      ({ url } = server);
      return server;
    }),
    restartable(async () => {
      const server = launch("redis-server", [
        "--bind",
        "127.0.0.1",
        "--port",
        redisPort,
        "--save",
        "",
        "--dir",
        folder,
      ]);
      await server.printed(/Ready to accept/);
      return server;
    }),
    restartable(async () => {
      const env = {
        PATH: process.env.PATH,
        HOME: folder,
        MINIO_ROOT_USER: credentials.AWS_ACCESS_KEY_ID,
        MINIO_ROOT_PASSWORD: credentials.AWS_SECRET_ACCESS_KEY,
        MINIO_UPDATE: "off",
        MINIO_BROWSER: "off",
      };
      const server = launch(
        "minio",
        ["server", "--quiet", "--address", `127.0.0.1:${s3Port}`, join(folder, "s3")],
        env,
      );
      await untilOk(`http://127.0.0.1:${s3Port}/minio/health/cluster`);
      return server;
    }),
  ]);
  return {
    postgres,
    redis,
    s3,
    redisPort,
    /** What a cluster keeps in its secret. */
    secrets: {
      DATABASE_URL: url,
      REDIS_URL: `redis://127.0.0.1:${redisPort}`,
      AWS_ENDPOINT_URL_S3: `http://127.0.0.1:${s3Port}`,
      FORMWRIGHT_SECRET_KEY: "a-secret-key-that-only-tests-use-0123",
      ...credentials,
    },
    async stop() {
      await Promise.all([postgres.stop(), redis.stop(), s3.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
