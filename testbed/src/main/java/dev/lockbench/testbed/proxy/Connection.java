package dev.lockbench.testbed.proxy;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One client connection and its twin to the node. Used on the proxy's thread alone. */
@SuppressWarnings(
    "FutureReturnValueIgnored") // A failed write closes its channel, which is handled.
final class Connection {
  /** Unknown to Redis, so it fails in its turn and spoils a transaction as a real refusal does. */
  private static final Frame REFUSED = new Frame.Inline("LOCKBENCH-REFUSED");

  private record Parcel(Frame frame, @Nullable Exchange exchange) {}

  private final Port port;
  private final Channel client;
  private final ReplyMatcher matcher = new ReplyMatcher();
  private final Deque<Parcel> requests = new ArrayDeque<>();
  private final Deque<Parcel> replies = new ArrayDeque<>();
  private final Map<Exchange, String> refusals = new HashMap<>();
  private @Nullable SocketChannel server;
  private boolean requestsHeld;
  private boolean repliesHeld;
  private boolean clientGone;
  private boolean serverGone;

  Connection(Port port, Channel client) {
    this.port = port;
    this.client = client;
    client
        .pipeline()
        .addLast(new FrameDecoder(true), new Side(this::onRequest, this::onClientGone));
  }

  /** Sets up the channel to the node, before it connects. */
  void listenTo(Channel channel) {
    channel
        .pipeline()
        .addLast(new FrameDecoder(false), new Side(this::onReply, this::onServerGone));
  }

  void connected(SocketChannel channel) {
    server = channel;
    pump();
  }

  void heal() {
    requestsHeld = false;
    repliesHeld = false;
    pump();
  }

  /** Closes the client's side; what a held request will do on arrival is left for later. */
  void cut() {
    client.close();
    onClientGone();
  }

  /** Closes both sides and loses whatever was on its way. */
  void destroy() {
    requests.forEach(Connection::abandon);
    requests.clear();
    requestsHeld = false;
    cut();
  }

  void onServerGone() {
    serverGone = true;
    pump();
  }

  private void onRequest(Frame frame) {
    if (clientGone || frame.items().isEmpty()) {
      return;
    }
    Exchange command = new Exchange(port.node(), frame.items());
    Fate fate = port.tap().onRequest(command);
    if (fate == Fate.Plain.CUT || clientGone) {
      command.markAbandoned();
      cut();
      return;
    }
    requestsHeld |= fate == Fate.Plain.HOLD;
    if (fate instanceof Fate.Refuse refusal) {
      refusals.put(command, refusal.error());
      requests.add(
          new Parcel(
              command.name().equals("EXEC") ? new Frame.Inline("DISCARD") : REFUSED, command));
    } else {
      requests.add(new Parcel(frame, command));
    }
    pump();
  }

  private void onReply(Frame frame) {
    Exchange exchange =
        matcher.isMessage(frame) ? new Exchange(port.node(), List.of()) : matcher.match(frame);
    Frame reply = frame;
    if (exchange != null) {
      String refusal = refusals.remove(exchange);
      reply = refusal == null ? port.translate(exchange, frame) : new Frame.Line('-', refusal);
      exchange.markReplied(reply);
      Fate fate = clientGone ? Fate.Plain.PASS : port.tap().onReply(exchange);
      if (fate == Fate.Plain.DROP) {
        exchange.markAbandoned();
        return;
      }
      if (fate == Fate.Plain.CUT) {
        cut();
      }
      repliesHeld |= fate == Fate.Plain.HOLD;
    }
    replies.add(new Parcel(reply, exchange));
    pump();
  }

  private void onClientGone() {
    clientGone = true;
    matcher.unanswered().forEach(Exchange::markAbandoned);
    requests.forEach(Connection::abandon);
    if (port.isSilent() && !requestsHeld) {
      requests.clear(); // A closed socket retransmits nothing once the partition ends.
    }
    pump();
    port.tap().onClose();
  }

  private void pump() {
    if (clientGone) {
      replies.forEach(Connection::abandon);
      replies.clear();
    }
    if (port.isSilent()) {
      return;
    }
    if (server != null && !requestsHeld && !serverGone) {
      passRequests(server);
    }
    if (!repliesHeld) {
      passReplies();
    }
    if (serverGone && replies.isEmpty()) {
      port.later(client::close);
      if (clientGone) {
        port.forget(this);
      }
    }
  }

  private void passRequests(SocketChannel node) {
    if (!requests.isEmpty()) {
      ByteBuf bytes = node.alloc().buffer();
      for (Parcel request = requests.poll(); request != null; request = requests.poll()) {
        request.frame().writeTo(bytes);
        if (request.exchange() != null) {
          matcher.expect(request.exchange());
          if (!refusals.containsKey(request.exchange())) {
            request.exchange().markApplied();
          }
        }
      }
      node.writeAndFlush(bytes);
    }
    if (clientGone && !node.isOutputShutdown()) {
      node.shutdownOutput(); // Redis still runs what it has read, and then closes.
    }
  }

  private void passReplies() {
    if (!replies.isEmpty()) {
      ByteBuf bytes = client.alloc().buffer();
      for (Parcel reply = replies.poll(); reply != null; reply = replies.poll()) {
        reply.frame().writeTo(bytes);
        if (reply.exchange() != null) {
          reply.exchange().markAnswered();
        }
      }
      port.later(() -> client.writeAndFlush(bytes));
    }
  }

  /** Ends the node's side too, whatever state the link is in. */
  void close() {
    destroy();
    if (server != null) {
      server.close();
    }
  }

  private static void abandon(Parcel parcel) {
    if (parcel.exchange() != null) {
      parcel.exchange().markAbandoned();
    }
  }

  private static final class Side extends SimpleChannelInboundHandler<Frame> {
    private final Consumer<Frame> onFrame;
    private final Runnable onGone;

    Side(Consumer<Frame> onFrame, Runnable onGone) {
      super(Frame.class);
      this.onFrame = onFrame;
      this.onGone = onGone;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Frame frame) {
      onFrame.accept(frame);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      onGone.run();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable resetOrBadProtocol) {
      context.close();
    }
  }
}
