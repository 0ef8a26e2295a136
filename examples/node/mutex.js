// redis-semaphore's Mutex behind lockbench's protocol: npm install; lockbench verify 'exec:node mutex.js'
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const require = createRequire(import.meta.url);
const { Redis } = require("ioredis");
const { Mutex } = require("redis-semaphore");

const TIMEOUT_MS = 2000;

/** @type {import("ioredis").Redis} */
let redis;
/** @type {Map<string, import("redis-semaphore").Mutex>} */
const held = new Map();

/** @type {Record<string, (request: any) => Promise<boolean>>} */
const handlers = {
  /** @param {{nodes: string[]}} request */
  async connect({ nodes }) {
    redis = new Redis(nodes[0], { commandTimeout: TIMEOUT_MS });
    redis.on("error", (error) => console.error(error.message));
    return true;
  },

  /** @param {{key: string, leaseMs: number, waitMs: number}} request */
  async acquire({ key, leaseMs, waitMs }) {
    // With an acquireTimeout of 0 the library would not even try.
    const wait = waitMs > 0 ? { acquireTimeout: waitMs } : { acquireAttemptsLimit: 1 };
    const mutex = new Mutex(redis, key, { lockTimeout: leaseMs, refreshInterval: 0, ...wait });
    const granted = await mutex.tryAcquire();
    if (granted) held.set(key, mutex);
    return granted;
  },

  /** @param {{key: string}} request */
  async release({ key }) {
    const mutex = held.get(key);
    held.delete(key);
    await mutex?.release();
    return true;
  },
};

/** @param {object} message */
const say = (message) => console.log(JSON.stringify(message));

say({
  name: "redis-semaphore",
  notes: [
    ...["redis-semaphore", "ioredis"].map((name) => `${name} ${require(`${name}/package.json`).version}`),
    `commandTimeout ${TIMEOUT_MS} ms (default: none)`,
    "refreshInterval 0, so no renewal (default: 80% of the lease)",
  ],
});
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  try {
    say({ ok: await handlers[request.op](request) });
  } catch (error) {
    say({ error: String(error) });
  }
}
process.exit();
