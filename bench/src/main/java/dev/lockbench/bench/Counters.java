package dev.lockbench.bench;

import dev.lockbench.testbed.Info;
import dev.lockbench.testbed.Node;
import java.util.List;
import java.util.Optional;
import redis.clients.jedis.exceptions.JedisDataException;

/** The servers' own counters, added up, or the difference between two readings of them. */
record Counters(double commands, double bytes, double cpuSeconds, double connections) {
  static final Counters ZERO = new Counters(0, 0, 0, 0);

  /** Nothing if a server refuses INFO or leaves out a counter, as some managed ones do. */
  static Optional<Counters> read(List<Node> servers) {
    try {
      Counters sum = ZERO;
      for (Node server : servers) {
        Info info = server.call(redis -> Info.of(redis, "default"));
        sum =
            sum.plus(
                new Counters(
                    number(info, "total_commands_processed"),
                    number(info, "total_net_input_bytes") + number(info, "total_net_output_bytes"),
                    number(info, "used_cpu_user") + number(info, "used_cpu_sys"),
                    number(info, "connected_clients")));
      }
      return Optional.of(sum);
    } catch (JedisDataException | NumberFormatException e) {
      return Optional.empty();
    }
  }

  Counters plus(Counters other) {
    return new Counters(
        commands + other.commands,
        bytes + other.bytes,
        cpuSeconds + other.cpuSeconds,
        connections + other.connections);
  }

  Counters minus(Counters other) {
    return plus(new Counters(-other.commands, -other.bytes, -other.cpuSeconds, -other.connections));
  }

  Counters connectionsOnly() {
    return new Counters(0, 0, 0, connections);
  }

  private static double number(Info info, String name) {
    return Double.parseDouble(info.get(name));
  }
}
