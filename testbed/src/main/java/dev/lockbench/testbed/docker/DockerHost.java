package dev.lockbench.testbed.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.DockerClientException;
import com.github.dockerjava.api.exception.DockerException;
import com.github.dockerjava.api.exception.NotFoundException;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.owned.Port;
import dev.lockbench.testbed.owned.ServerHost;
import dev.lockbench.testbed.owned.ServerLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import org.testcontainers.dockerclient.DockerClientProviderStrategy;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.ImageNameSubstitutor;

/**
 * Runs many servers in each of a few containers, since a container takes a hundred times as long to
 * start as a server. Testcontainers finds the engine and supplies the client, registry credentials
 * and image prefix. Its GenericContainer is not used, because that starts a reaper that listens on
 * every interface; these containers end by themselves.
 */
public final class DockerHost implements ServerHost {
  private static final int PORTS_PER_CONTAINER = 12;

  private final DockerClient docker;
  private final String image;
  private final List<ServerContainer> containers = new CopyOnWriteArrayList<>();
  private boolean closed;

  private DockerHost(DockerClient docker, String image) {
    this.docker = docker;
    this.image = image;
  }

  /** Empty if no Docker engine answers. Pulls the image if the engine lacks it. */
  public static Optional<ServerHost> find(String image) {
    DockerImageName name = parse(image);
    List<DockerClientProviderStrategy> ways = new ArrayList<>();
    ServiceLoader.load(DockerClientProviderStrategy.class).forEach(ways::add);
    DockerClientProviderStrategy engine;
    try {
      engine = DockerClientProviderStrategy.getFirstValidStrategy(ways);
    } catch (IllegalStateException noEngine) {
      return Optional.empty();
    }
    DockerHost host =
        new DockerHost(
            engine.getDockerClient(),
            ImageNameSubstitutor.instance().apply(name).asCanonicalNameString());
    host.pullIfMissing();
    return Optional.of(host);
  }

  private static DockerImageName parse(String image) {
    try {
      DockerImageName name = DockerImageName.parse(image);
      name.assertValid();
      return name;
    } catch (IllegalArgumentException e) {
      throw new TestbedException(
          "'" + image + "' is no image name: give one such as redis:8 or valkey/valkey:9", e);
    }
  }

  private void pullIfMissing() {
    try {
      docker.inspectImageCmd(image).exec();
    } catch (NotFoundException missing) {
      pull();
    }
  }

  private void pull() {
    try {
      docker.pullImageCmd(image).start().awaitCompletion();
    } catch (DockerException | DockerClientException e) {
      throw new TestbedException(
          "cannot pull the image "
              + image
              + ": check its name, or docker login ("
              + String.valueOf(e.getMessage()).strip()
              + ")",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TestbedException("interrupted while pulling " + image, e);
    }
  }

  /** The servers of a deployment share a container, in which they reach each other. */
  @Override
  public synchronized List<Port> claimPorts(int count) {
    if (closed) {
      throw new TestbedException("the servers were already stopped");
    }
    for (ServerContainer container : containers) {
      if (container.hasFreePorts(count)) {
        return container.lendPorts(count);
      }
    }
    ServerContainer container =
        ServerContainer.start(docker, image, Math.max(count, PORTS_PER_CONTAINER));
    containers.add(container);
    return container.lendPorts(count);
  }

  @Override
  public Runnable start(
      int port, Map<String, String> files, List<String> arguments, ServerLog log) {
    return containers.stream()
        .filter(container -> container.publishes(port))
        .findFirst()
        .orElseThrow()
        .shell()
        .start(port, files, arguments, log);
  }

  @Override
  public String description() {
    return "Docker image " + image;
  }

  @Override
  public synchronized void close() {
    closed = true;

    containers.forEach(ServerContainer::close);
    containers.clear();
  }
}
