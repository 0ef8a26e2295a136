package dev.lockbench.verify.zoo;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisException;

/** The quorum counts the nodes that answered, so each side of a partition has a majority. */
interface ShrinkingQuorum {
  /** A majority of those that answered this acquire. */
  final class OfAnswers extends QuorumLock {
    @Override
    boolean isWon(int granted, int answered) {
      return granted > answered / 2;
    }
  }

  /** A majority of those that could be reached when the client started. */
  final class OfNodesAtStart extends QuorumLock {
    @Override
    public LockClient connect(Endpoints endpoints) {
      super.connect(endpoints);
      nodes = nodes.stream().filter(OfNodesAtStart::answers).toList();
      return this;
    }

    private static boolean answers(RedisClient node) {
      try {
        node.ping();
        return true;
      } catch (JedisException e) {
        node.close();
        return false;
      }
    }
  }

  /** A majority of those that it was configured with. */
  final class Twin extends QuorumLock {}
}
