package dev.lockbench.testbed.proxy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the proxy's addresses in place of the servers' own, or clients would go around it. */
final class AddressRewriter {
  /** The proxy's port for a server, if that host and port name one. */
  interface Ports {
    OptionalInt of(String host, int port);
  }

  private static final Set<String> COMMANDS = Set.of("CLUSTER", "SENTINEL", "INFO", "ROLE");

  /** As in CLUSTER NODES and MOVED, in Sentinel's events, and in INFO on a master and a replica. */
  private static final Pattern IN_TEXT =
      Pattern.compile(
          "(?<![\\w.-])([\\w.-]+)(?=(:| |,port=|\r\nmaster_port:)(\\d{1,5})(?![\\w.]))");

  private static final Pattern PORT = Pattern.compile("\\d{1,5}");
  private static final Map<String, String> PORT_FIELDS =
      Map.of("ip", "port", "endpoint", "port", "master-host", "master-port");

  private final Ports ports;

  AddressRewriter(Ports ports) {
    this.ports = ports;
  }

  static boolean namesServers(Exchange command, Frame reply) {
    return COMMANDS.contains(command.name())
        || (reply.isError()
            && (reply.text().startsWith("MOVED ") || reply.text().startsWith("ASK ")));
  }

  Frame rewrite(Frame frame) {
    if (frame instanceof Frame.Aggregate aggregate) {
      return new Frame.Aggregate(aggregate.type(), rewriteItems(aggregate.items()));
    }
    return withText(frame, rewriteText(frame.text()));
  }

  private List<Frame> rewriteItems(List<Frame> items) {
    List<Frame> result = new ArrayList<>(items.stream().map(this::rewrite).toList());
    List<String> texts = items.stream().map(Frame::text).toList();
    for (int host = 0; host < texts.size(); host++) {
      // The port follows its host, as in CLUSTER SLOTS, or is another field of the same map.
      String portField = host == 0 ? null : PORT_FIELDS.get(texts.get(host - 1));
      int port = (portField == null ? host : texts.indexOf(portField)) + 1;
      if (port < texts.size() && PORT.matcher(texts.get(port)).matches()) {
        OptionalInt ours = ports.of(texts.get(host), Integer.parseInt(texts.get(port)));
        if (ours.isPresent()) {
          result.set(host, withText(items.get(host), Proxy.HOST));
          result.set(port, withText(items.get(port), Integer.toString(ours.getAsInt())));
        }
      }
    }
    return result;
  }

  private String rewriteText(String text) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    Matcher address = IN_TEXT.matcher(text);
    while (address.find()) {
      OptionalInt ours = ports.of(address.group(1), Integer.parseInt(address.group(3)));
      if (ours.isPresent() && address.start() >= copied) {
        result.append(text, copied, address.start());
        result.append(Proxy.HOST).append(address.group(2)).append(ours.getAsInt());
        copied = address.end(3);
      }
    }
    return result.append(text, copied, text.length()).toString();
  }

  private static Frame withText(Frame frame, String text) {
    if (frame instanceof Frame.Line line) {
      return new Frame.Line(line.type(), text);
    }
    return frame instanceof Frame.Blob blob ? new Frame.Blob(blob.type(), text) : frame;
  }
}
