package dev.lockbench.testbed.owned;

import java.util.List;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol.Command;

/** Masters and replicas that nothing watches. */
final class PlainWiring implements Wiring {
  private final List<Server> servers;

  PlainWiring(List<Server> servers) {
    this.servers = servers;
  }

  @Override
  public void start(List<Shard> shards) {
    servers.forEach(server -> server.launch(DATA_CONFIG));
    servers.forEach(Server::awaitStart);
    shards.stream().filter(Shard::replicates).forEach(this::follow);
  }

  @Override
  public void follow(Shard shard) {
    shard
        .replica()
        .run(
            redis -> {
              // Naming the same master again would do nothing. The transaction hides the detour.
              redis.sendCommand(Command.MULTI);
              redis.sendCommand(Command.REPLICAOF, "NO", "ONE");
              redis.sendCommand(
                  Command.REPLICAOF, Port.HOST, Integer.toString(shard.master().port()));
              redis.sendCommand(Command.EXEC);
            });
    shard.awaitStreaming();
  }

  @Override
  public void promote(Shard shard) {
    shard.master().run(Jedis::replicaofNoOne);
  }
}
