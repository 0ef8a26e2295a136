package dev.lockbench.verify.zoo;

import redis.clients.jedis.Jedis;
import redis.clients.jedis.Transaction;

/** Check and delete are two commands. */
interface CheckThenDelete {
  /** The lease can end, and another client take the key, after the check has passed. */
  final class Faulty extends SoundLock {
    @Override
    void free(String key, String owner) {
      if (owner.equals(redis.get(key))) {
        redis.del(key);
      }
    }
  }

  /** WATCH makes Redis drop the delete if the key has changed since the check. */
  final class Twin extends SoundLock {
    @Override
    void free(String key, String owner) {
      try (Jedis connection = new Jedis(redis.getPool().getResource())) {
        connection.watch(key);
        if (owner.equals(connection.get(key))) {
          Transaction delete = connection.multi();
          delete.del(key);
          delete.exec();
        } else {
          connection.unwatch();
        }
      }
    }
  }
}
