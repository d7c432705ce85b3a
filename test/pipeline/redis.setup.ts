import { freePort, launch } from "../faults/servers.testkit.ts";

/** Puts every machine of the suite on one real Redis. */
export default async function setUp() {
  const port = await freePort();
  const redis = launch("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""]);
  await redis.printed(/Ready to accept/);
  process.env.TEST_REDIS_URL = `redis://127.0.0.1:${port}`;
  return async () => void (await redis.stop());
}
