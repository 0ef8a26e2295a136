package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gets each request to the master of its key, and again after whatever went wrong. */
final class Dispatcher {
  private static final Duration FIRST_CONNECT = Duration.ofSeconds(10);
  private static final Pattern REDIRECT = Pattern.compile("(MOVED|ASK) \\d+ (\\S*:\\d+)");

  /** Errors that waiting will not cure. Redis 6 puts its own words before those from a script. */
  private static final Pattern LASTING =
      Pattern.compile(
          "WRONGTYPE|NOPERM|NOAUTH|WRONGPASS|ACL failure|The user executing|ERR unknown command|invalid password");

  private final Map<Address, Lane> lanes = new ConcurrentHashMap<>();
  private final Driver driver;
  private final Masters masters;
  private final Duration timeout;
  private final Listener.Topic topic;
  private final Background background;

  Dispatcher(Servers servers, Duration timeout, Listener.Topic topic, Background background) {
    this.driver = servers.driver();
    this.masters = servers.masters(timeout, background);
    this.timeout = timeout;
    this.topic = topic;
    this.background = background;
  }

  /** Allows for a JVM that is still loading the client library. */
  void connect() {
    Duration patience = timeout.compareTo(FIRST_CONNECT) > 0 ? timeout : FIRST_CONNECT;
    masters.connect(patience).ifPresent(master -> laneTo(master).connect(patience));
  }

  /** Does the I/O on this thread if it can spare a whole timeout and the connection is idle. */
  void send(Request request, Deadline callEnds) {
    boolean onThisThread = callEnds.nanosLeft() > timeout.toNanos();
    submit(request, masters.masterOf(request.ticket.key), onThisThread);
  }

  void sendInBackground(Request request) {
    submit(request, masters.masterOf(request.ticket.key), false);
  }

  /** Where this key's messages arrive. */
  Listener listenerFor(String key) {
    return laneTo(masters.masterOf(key)).listener();
  }

  private void submit(Request request, Address server, boolean onThisThread) {
    if (background.isClosing()) {
      request.fail(Background.CLOSED);
    } else {
      laneTo(server).submit(request, onThisThread);
    }
  }

  private Lane laneTo(Address server) {
    Lane lane = lanes.get(server);
    return lane != null ? lane : lanes.computeIfAbsent(server, this::newLane);
  }

  private Lane newLane(Address server) {
    var listener = new Listener(driver, server, topic, timeout, background);
    return new Lane(
        driver,
        server,
        timeout,
        listener,
        background,
        (request, why) -> retry(request, server, why));
  }

  private void retry(Request request, Address from, String why) {
    if (background.isClosing() || LASTING.matcher(why).find()) {
      request.fail(background.isClosing() ? Background.CLOSED : why);
      return;
    }
    Deadline again = request.noteFailure(from + ": " + why);
    if (why.startsWith("NOSCRIPT") && request.sendSourceNextTime()) {
      submit(request, from, false);
      return;
    }
    masters.suspect();
    Matcher redirect = REDIRECT.matcher(why);
    boolean redirected = redirect.matches();
    request.setAsking(redirected && redirect.group(1).equals("ASK"));
    if (redirected) {
      Address target = Address.parse(redirect.group(2)).relativeTo(from);
      background.runAt(again, () -> submit(request, target, false));
    } else if (request.isWanted()) {
      background.runAt(again, () -> sendInBackground(request));
    }
  }

  void close() {
    masters.close();
    lanes.values().forEach(Lane::close);
  }
}
