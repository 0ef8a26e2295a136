package dev.lockbench.testbed.proxy;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.TestbedException;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;

/** Carries any number of links on one thread, and listens on loopback only. */
@SuppressWarnings("FutureReturnValueIgnored") // Outcomes reach the connections as events.
public final class Proxy implements AutoCloseable {
  static final String HOST = "127.0.0.1";

  private final EventLoopGroup group =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("proxy", true), NioIoHandler.newFactory());
  private final EventLoop loop = group.next();

  /** The event loop's own timer rounds to whole milliseconds. */
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("proxy-delay", true));

  /** A link whose traffic the tap sees. */
  public Link link(Deployment deployment, Tap tap) {
    return new Link(this, deployment, tap, Duration.ZERO);
  }

  /** A link that only makes each round trip longer. */
  public Link link(Deployment deployment, Duration addedRoundTrip) {
    return new Link(this, deployment, Tap.NONE, addedRoundTrip);
  }

  /** Runs a task on the proxy's thread and waits for it. */
  public void onThread(Runnable task) {
    if (loop.inEventLoop()) {
      task.run();
    } else {
      loop.submit(task).syncUninterruptibly();
    }
  }

  @Override
  public void close() {
    timer.shutdownNow();
    group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  void after(Duration delay, Runnable task) {
    timer.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  Channel listen(Consumer<Channel> onClient) {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loop)
            .channel(NioServerSocketChannel.class)
            .childOption(ChannelOption.TCP_NODELAY, true)
            .childHandler(initializer(onClient::accept))
            .bind(HOST, 0)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw new TestbedException("the proxy cannot open a port: " + bound.cause(), bound.cause());
    }
    return bound.channel();
  }

  void connect(URI node, Connection connection) {
    ChannelFuture attempt =
        new Bootstrap()
            .group(loop)
            .channel(NioSocketChannel.class)
            .option(ChannelOption.TCP_NODELAY, true)
            .handler(
                initializer(
                    channel -> {
                      if (node.getScheme().equals("rediss")) {
                        channel
                            .pipeline()
                            .addLast(
                                SslContextBuilder.forClient()
                                    .build()
                                    .newHandler(channel.alloc(), node.getHost(), node.getPort()));
                      }
                      connection.listenTo(channel);
                    }))
            .connect(node.getHost(), node.getPort());
    attempt.addListener(
        done -> {
          if (done.isSuccess()) {
            connection.connected((SocketChannel) attempt.channel());
          } else {
            connection.onServerGone();
          }
        });
  }

  private interface Setup {
    void apply(Channel channel) throws SSLException;
  }

  private static ChannelInitializer<Channel> initializer(Setup setup) {
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(Channel channel) throws SSLException {
        setup.apply(channel);
      }
    };
  }
}
