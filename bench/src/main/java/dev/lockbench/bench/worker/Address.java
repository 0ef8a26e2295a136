package dev.lockbench.bench.worker;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Topology;
import java.io.Serializable;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a client finds Redis, in a form that can be sent down a fork's standard input. */
public record Address(
    Topology topology,
    List<URI> nodes,
    @Nullable String username,
    @Nullable String password,
    @Nullable String masterName)
    implements Serializable {

  Endpoints endpoints(Duration lease, Map<String, String> params) {
    return new Endpoints(
        topology,
        nodes,
        Optional.ofNullable(username),
        Optional.ofNullable(password),
        Optional.ofNullable(masterName),
        lease,
        params);
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return topology.label() + " " + nodes;
  }
}
