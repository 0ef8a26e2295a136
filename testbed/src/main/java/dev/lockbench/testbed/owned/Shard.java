package dev.lockbench.testbed.owned;

import dev.lockbench.testbed.Info;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.args.ClientType;
import redis.clients.jedis.params.ClientKillParams;

/** A master and its replica, if it has one. The two swap places in a failover. */
final class Shard {
  private volatile Server master;
  private volatile @Nullable Server replica;
  private volatile boolean detached;

  Shard(Server master, @Nullable Server replica) {
    this.master = master;
    this.replica = replica;
  }

  Server master() {
    return master;
  }

  Server replica() {
    Server current = replica;
    if (current == null) {
      throw new IllegalStateException(master + " has no replica");
    }
    return current;
  }

  boolean contains(Server server) {
    return server.equals(master) || server.equals(replica);
  }

  /** Whether there is a replica that should be following the master. */
  boolean replicates() {
    return hasReplica() && !detached;
  }

  private boolean hasReplica() {
    Server current = replica;
    return current != null && current.isMeantToRun();
  }

  /** Waits until the replica has all that the master had when this was called. */
  void awaitCaughtUp() {
    Await.until(
        "a replica to connect",
        () -> {
          Info following = replication(replica());
          return following.get("master_link_status").equals("up")
              && following.get("master_replid").equals(replication(master).get("master_replid"));
        });
    long written = offset(master);
    Await.until("a replica to catch up", () -> offset(replica()) >= written);
  }

  /** Waits until writes flow to the replica. */
  void awaitStreaming() {
    awaitCaughtUp();
    // After a full sync the master can hold writes back until the replica's next report, a second
    // later. After a partial one it does not, so have the replica reconnect.
    replica().run(redis -> redis.clientKill(masterLink()));
    awaitCaughtUp();
  }

  void detach() {
    if (detached) {
      return;
    }
    awaitCaughtUp();
    detached = true;
    replica()
        .run(
            redis -> {
              // The master has no such user, so it refuses every attempt to reconnect.
              redis.configSet("masteruser", "detached");
              redis.configSet("masterauth", "detached");
              redis.clientKill(masterLink());
            });
  }

  /** Notes that a server has come back with its first configuration. */
  void restarted(Server server) {
    if (server.equals(replica)) {
      detached = false;
    }
  }

  void swap() {
    Server promoted = replica();
    if (!promoted.isMeantToRun()) {
      throw new IllegalStateException(
          master + " has no replica left to promote; a schedule may fail it over once");
    }
    replica = master;
    master = promoted;
    detached = false;
  }

  Optional<String> unexpectedPromotion() {
    return hasReplica() && replication(replica()).get("role").equals("master")
        ? Optional.of(replica() + " was promoted to master")
        : Optional.empty();
  }

  private static ClientKillParams masterLink() {
    return new ClientKillParams().type(ClientType.MASTER);
  }

  private static long offset(Server server) {
    return Long.parseLong(replication(server).get("master_repl_offset"));
  }

  private static Info replication(Server server) {
    return server.call(redis -> Info.of(redis, "replication"));
  }
}
