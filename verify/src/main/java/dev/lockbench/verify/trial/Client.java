package dev.lockbench.verify.trial;

import dev.lockbench.api.Endpoints;
import dev.lockbench.loader.Instance;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.testbed.proxy.Fate;
import dev.lockbench.testbed.proxy.Link;
import dev.lockbench.testbed.proxy.Tap;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A strategy's instance and its link through the proxy. It may serve one trial after another. */
final class Client implements Tap {
  final Link link;

  private final Stage stage;
  private volatile Tap tap = Tap.NONE;
  private volatile @Nullable Instance instance;
  private volatile CompletableFuture<@Nullable Void> connecting =
      CompletableFuture.completedFuture(null);
  private volatile boolean isConnecting;

  Client(Stage stage, Deployment deployment) {
    this.stage = stage;
    this.link = stage.proxy().link(deployment, this);
  }

  void reportTo(Tap listener) {
    tap = listener;
  }

  /** Connects on another thread, since a strategy may hang there too. */
  void beginConnecting(Endpoints endpoints, Consumer<Throwable> onFailure, Runnable onEnd) {
    if (instance != null || isConnecting) {
      return;
    }
    isConnecting = true;
    Runnable connect =
        () -> {
          try {
            instance = stage.strategy().start(endpoints);
          } catch (Throwable thrown) {
            onFailure.accept(thrown);
          } finally {
            isConnecting = false;
            onEnd.run();
          }
        };
    connecting = CompletableFuture.runAsync(connect, stage.threads());
  }

  boolean isConnecting() {
    return isConnecting;
  }

  Optional<Instance> instance() {
    return Optional.ofNullable(instance);
  }

  /** The ports stay ours until the instance has stopped, so that it cannot reach another trial. */
  void close() {
    tap = Tap.NONE;
    link.takeDown(link.allNodes());
    Runnable stop =
        () -> {
          instance().ifPresent(Instance::close);
          link.close();
        };
    stage.awaitAtExit(connecting.thenRunAsync(stop, stage.threads()));
  }

  @Override
  public Fate onRequest(Exchange exchange) {
    return tap.onRequest(exchange);
  }

  @Override
  public Fate onReply(Exchange exchange) {
    return tap.onReply(exchange);
  }

  @Override
  public void onClose() {
    tap.onClose();
  }
}
