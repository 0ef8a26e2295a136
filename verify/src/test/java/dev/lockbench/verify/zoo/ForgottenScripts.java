package dev.lockbench.verify.zoo;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/** Scripts are not reloaded, though a restart, a failover or SCRIPT FLUSH makes Redis drop them. */
interface ForgottenScripts {
  Lua TAKE = Lua.named("setnx-then-expire");

  /** Loads each script once, and from then on sends only its hash. */
  abstract class ByHash extends SoundLock {
    private final Map<Lua, String> hashes = new ConcurrentHashMap<>();

    long runByHash(Lua script, String key, String... arguments) {
      String hash = hashes.computeIfAbsent(script, unknown -> redis.scriptLoad(unknown.text()));
      return (Long) redis.evalsha(hash, List.of(key), List.of(arguments));
    }
  }

  /** This client never gets a lock again. */
  final class InAcquire extends ByHash {
    @Override
    boolean take(String key, String owner, Duration lease) {
      return runByHash(TAKE, key, owner, Long.toString(lease.toMillis())) == 1;
    }
  }

  /** This client never releases a lock again. */
  final class InRelease extends ByHash {
    @Override
    void free(String key, String owner) {
      runByHash(Lua.COMPARE_AND_DELETE, key, owner);
    }
  }

  /** Answers NOSCRIPT by sending the script itself. */
  final class Twin extends ByHash {
    @Override
    void free(String key, String owner) {
      try {
        runByHash(Lua.COMPARE_AND_DELETE, key, owner);
      } catch (JedisNoScriptException forgotten) {
        Lua.COMPARE_AND_DELETE.run(redis, key, owner);
      }
    }
  }
}
