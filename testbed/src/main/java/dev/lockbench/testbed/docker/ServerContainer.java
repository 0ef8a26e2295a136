package dev.lockbench.testbed.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.ConflictException;
import com.github.dockerjava.api.exception.DockerException;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.owned.Port;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * A container that runs a shell, and is removed when that shell's input from this JVM closes. Its
 * ports have the same numbers on this machine's loopback, so the addresses that Sentinels and
 * cluster nodes give out are right for clients too.
 */
final class ServerContainer implements AutoCloseable {
  private static final String FOLDER = "/lockbench";
  private static final int ATTEMPTS = 3;

  private final DockerClient docker;
  private final List<Port> ports;
  private final Queue<Integer> free = new ConcurrentLinkedQueue<>();
  private final String id;
  private final ContainerShell shell = new ContainerShell();

  private ServerContainer(DockerClient docker, String image, int portCount) {
    this.docker = docker;
    ports = Stream.generate(Port::claim).limit(portCount).toList();
    ports.forEach(port -> free.add(port.number()));
    List<PortBinding> bindings =
        free.stream()
            .map(
                port ->
                    new PortBinding(
                        Ports.Binding.bindIpAndPort(Port.HOST, port), ExposedPort.tcp(port)))
            .toList();
    id =
        docker
            .createContainerCmd(image)
            .withEntrypoint("sh")
            .withCmd("-s")
            .withWorkingDir(FOLDER)
            .withLabels(Map.of("dev.lockbench", "testbed"))
            .withStdinOpen(true)
            .withStdInOnce(true)
            .withAttachStdin(true)
            .withExposedPorts(bindings.stream().map(PortBinding::getExposedPort).toList())
            .withHostConfig(
                HostConfig.newHostConfig()
                    .withAutoRemove(true)
                    .withPortBindings(bindings)
                    .withTmpFs(Map.of(FOLDER, "mode=1777")))
            .exec()
            .getId();
  }

  static ServerContainer start(DockerClient docker, String image, int portCount) {
    for (int attempt = 1; ; attempt++) {
      try {
        return new ServerContainer(docker, image, portCount).run();
      } catch (DockerException e) {
        String reason = String.valueOf(e.getMessage()).strip();
        if (attempt == ATTEMPTS
            || !(reason.contains("already in use") || reason.contains("already allocated"))) {
          throw new TestbedException(
              "cannot start a container of "
                  + image
                  + ", which needs sh and a Redis server: "
                  + reason,
              e);
        }
      }
    }
  }

  private ServerContainer run() {
    try {
      // Attached before it starts, so that it never runs without its tie to this JVM.
      shell.attach(docker.attachContainerCmd(id));
      docker.startContainerCmd(id).exec();
      return this;
    } catch (RuntimeException e) {
      close();
      remove();
      throw e;
    }
  }

  ContainerShell shell() {
    return shell;
  }

  boolean publishes(int number) {
    return ports.stream().anyMatch(port -> port.number() == number);
  }

  boolean hasFreePorts(int count) {
    return free.size() >= count && shell.isRunning();
  }

  List<Port> lendPorts(int count) {
    return Stream.generate(free::remove)
        .limit(count)
        .map(number -> new Port(number, () -> free.add(number)))
        .toList();
  }

  /** Does not wait for the engine, which takes a while to withdraw the ports. */
  @Override
  public void close() {
    shell.hangUp();
    ports.forEach(port -> port.release().run());
  }

  /** The engine removes a container by itself only if it got as far as starting it. */
  private void remove() {
    try {
      docker.removeContainerCmd(id).withForce(true).withRemoveVolumes(true).exec();
    } catch (NotFoundException | ConflictException alreadyGoing) {
      // Nothing is left to do.
    }
  }
}
