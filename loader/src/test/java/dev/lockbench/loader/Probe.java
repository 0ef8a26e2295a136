package dev.lockbench.loader;

import static java.util.Map.entry;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.apache.commons.pool2.impl.DefaultPooledObject;
import redis.clients.jedis.Jedis;

/** Not a lock: the key names something to look at, and the token is what it saw. */
@SuppressWarnings({"JavaUtilDate", "JavaTimeDefaultTimeZone", "deprecation"}) // What locks do.
final class Probe implements LockStrategy {
  private static final Clock STATIC_CLOCK = Clock.systemUTC();
  private static long calls;

  static final Map<String, Callable<Long>> CLOCKS =
      Map.ofEntries(
          entry("currentTimeMillis", () -> System.currentTimeMillis()),
          entry("System::currentTimeMillis", System::currentTimeMillis),
          entry("Instant.now", () -> Instant.now().toEpochMilli()),
          entry("Instant::now", () -> get(Instant::now).toEpochMilli()),
          entry("new Date", () -> new Date().getTime()),
          entry("Date::new", () -> get(Date::new).getTime()),
          entry("Calendar", () -> Calendar.getInstance().getTimeInMillis()),
          entry("GregorianCalendar", () -> new GregorianCalendar().getTimeInMillis()),
          entry("static Clock", () -> STATIC_CLOCK.millis()),
          entry("default zone", () -> Instant.now(Clock.systemDefaultZone()).toEpochMilli()),
          entry("InstantSource", () -> InstantSource.system().millis()),
          entry("LocalDateTime", () -> millis(LocalDateTime.now().atZone(ZoneId.systemDefault()))),
          entry("ZonedDateTime", () -> millis(ZonedDateTime.now(ZoneOffset.UTC))),
          entry("OffsetDateTime", () -> millis(OffsetDateTime.now().toZonedDateTime())),
          entry("own code in a shared pool", () -> inSharedPool(System::currentTimeMillis)),
          entry("library", Probe::libraryTime),
          entry("library on a client's thread", () -> inNewThread(Probe::libraryTime)));

  private static final Map<String, Callable<Long>> OTHERS =
      Map.of(
          "calls", () -> ++calls,
          "library in a shared pool", () -> inSharedPool(Probe::libraryTime),
          "library, then own", () -> libraryThenOwn(),
          "library class", () -> (long) System.identityHashCode(Jedis.class),
          "thread id", () -> Thread.currentThread().getId(),
          "id of a client's thread", () -> inNewThread(() -> Thread.currentThread().getId()),
          "context loader",
              () ->
                  Thread.currentThread().getContextClassLoader() == Probe.class.getClassLoader()
                      ? 1L
                      : 0L,
          "pid", () -> ProcessHandle.current().pid(),
          "bean pid", ManagementFactory.getRuntimeMXBean()::getPid,
          "bean name",
              () ->
                  Long.valueOf(
                      ManagementFactory.getRuntimeMXBean().getName().replaceFirst("@.*", "")));

  record Seen(long value) implements Hold {
    @Override
    public void release() {}

    @Override
    public OptionalLong token() {
      return OptionalLong.of(value);
    }
  }

  @Override
  public LockClient connect(Endpoints redis) {
    return (key, lease, wait) -> {
      Callable<Long> look = CLOCKS.getOrDefault(key, OTHERS.get(key));
      return Optional.of(
          new Seen(look != null ? look.call() : Long.parseLong(redis.params().get(key))));
    };
  }

  private static <T> T get(Supplier<T> supplier) {
    return supplier.get();
  }

  private static long millis(ZonedDateTime time) {
    return time.toInstant().toEpochMilli();
  }

  private static long libraryTime() {
    return new DefaultPooledObject<>("").getCreateInstant().toEpochMilli();
  }

  private static long libraryThenOwn() throws InterruptedException {
    libraryTime();
    Thread.sleep(5);
    return System.currentTimeMillis();
  }

  private static long inNewThread(Callable<Long> work) throws Exception {
    FutureTask<Long> task = new FutureTask<>(work);
    new Thread(task).start();
    return task.get();
  }

  /** Netty's one global thread starts on demand, so the first instance to use it creates it. */
  private static long inSharedPool(Callable<Long> work) throws Exception {
    return GlobalEventExecutor.INSTANCE.submit(work).get();
  }
}
