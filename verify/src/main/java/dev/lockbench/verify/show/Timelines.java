package dev.lockbench.verify.show;

import static java.util.stream.Collectors.groupingBy;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Timeline;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.property.Words;
import dev.lockbench.verify.record.Access;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks from a trace what leads up to a violation. */
final class Timelines {
  private static final int MOST_COMMANDS = 150;
  private static final int MOST_CALLS = 40;

  private final Trace trace;
  private final Property property;
  private final Ruling.Violated violation;
  private final Abbreviator words;
  private final List<Call> calls;
  private final long origin;
  private final long end;

  Timelines(Trace trace, Property property, Ruling.Violated violation) {
    this.trace = trace;
    this.property = property;
    this.violation = violation;
    this.words = new Abbreviator(trace);
    List<Call> relevant =
        trace.calls().stream()
            .filter(call -> (call.isAcquire() || call.isRelease()) && call.start() < violation.to())
            .toList();
    List<Call> thinned =
        withoutRepeats(
            relevant,
            call -> 0,
            call ->
                call.succeeded()
                    ? call.toString()
                    : call.actor() + call.step() + call.lease().outcome());
    this.calls = lastOf(thinned, MOST_CALLS);
    this.origin = calls.size() < thinned.size() ? calls.get(0).start() : trace.stepStarts().get(0);
    this.end = violation.to();
  }

  Timeline build() {
    List<Timeline.Call> shown = new ArrayList<>(calls.stream().map(this::call).toList());
    if (property == Property.GUARDED_WRITES) {
      trace.accesses().stream()
          .filter(access -> isShown(access.time()))
          .map(this::access)
          .forEach(shown::add);
    }
    shown.sort(Comparator.comparingLong(Timeline.Call::start));
    List<Timeline.Command> commands = commands();
    List<Timeline.FaultSpan> faults =
        trace.faults().stream()
            .filter(fault -> fault.overlaps(origin, end))
            .flatMap(this::fault)
            .distinct()
            .toList();
    List<String> clients =
        Stream.of(
                shown.stream().map(Timeline.Call::client),
                commands.stream().map(Timeline.Command::client),
                faults.stream()
                    .map(Timeline.FaultSpan::lane)
                    .filter(lane -> !trace.nodes().contains(lane)))
            .flatMap(Function.identity())
            .distinct()
            .sorted()
            .toList();
    List<String> nodes =
        trace.nodes().stream()
            .filter(
                node ->
                    commands.stream().anyMatch(c -> c.node().equals(node))
                        || faults.stream().anyMatch(f -> f.lane().equals(node)))
            .toList();
    List<Timeline.Held> holds =
        trace.promises().stream()
            .filter(promise -> isShown(promise.start()))
            .map(this::hold)
            .toList();
    return new Timeline(
        clients,
        nodes,
        shown,
        commands,
        holds,
        faults,
        new Timeline.Violation(micros(violation.from()), micros(end), violation.actors()),
        words.scripts());
  }

  private List<Timeline.Command> commands() {
    List<Call> dropped =
        trace.calls().stream()
            .filter(
                call ->
                    (call.isAcquire() || call.isRelease())
                        && isShown(call.start())
                        && !calls.contains(call))
            .toList();
    List<Traffic> sent =
        trace.traffic().stream()
            .filter(command -> isShown(command.sent()))
            .filter(
                command ->
                    dropped.stream()
                        .noneMatch(
                            call ->
                                call.client().equals(command.client())
                                    && call.overlaps(command.sent(), command.sent())))
            .toList();
    return lastOf(
            withoutRepeats(
                sent,
                Traffic::node,
                command -> command.client() + command.signature() + command.reply()),
            MOST_COMMANDS)
        .stream()
        .map(
            command ->
                new Timeline.Command(
                    senderOf(command),
                    trace.nodes().get(command.node()),
                    micros(command.sent()),
                    ifShown(command.applied()),
                    ifShown(command.answered()),
                    words.command(command),
                    words.word(command.reply())))
        .toList();
  }

  /**
   * The proxy knows only the client. If just one of its threads was in a call, that one sent it.
   */
  private String senderOf(Traffic command) {
    List<Call> callers =
        calls.stream()
            .filter(
                call ->
                    call.client().equals(command.client())
                        && call.overlaps(command.sent(), command.sent()))
            .toList();
    return callers.size() == 1 ? callers.get(0).actor() : command.client();
  }

  private Timeline.Call call(Call call) {
    String result;
    if (call.end() > end) {
      result = "";
    } else if (call.isUnknown()) {
      result = "threw " + words.word(call.error());
    } else if (call.isRelease()) {
      result = "released";
    } else {
      result =
          call.isGrant()
              ? "granted"
                  + call.lease().token().stream()
                      .mapToObj(token -> ", token " + token)
                      .findFirst()
                      .orElse("")
              : "refused";
    }
    String name =
        call.isRelease()
            ? "release"
            : call.patience().isZero()
                ? "acquire"
                : "acquire, waiting " + Words.time(call.patience().toNanos());
    return new Timeline.Call(
        call.actor(), micros(call.start()), micros(Math.min(end, call.end())), name, result);
  }

  private Timeline.Call access(Access access) {
    long time = micros(access.time());
    return new Timeline.Call(
        access.actor(),
        time,
        time,
        access.isWrite() ? "write counter" : "read counter",
        access.accepted() ? Long.toString(access.value()) : "refused");
  }

  private Timeline.Held hold(Promise promise) {
    OptionalLong token = promise.acquire().token();
    return new Timeline.Held(
        Actors.name(promise.acquire().process()),
        micros(promise.start()),
        micros(promise.deadline()),
        ifShown(promise.givenUp()),
        token.isPresent() ? token.getAsLong() : null);
  }

  private Stream<Timeline.FaultSpan> fault(Disturbance fault) {
    List<String> nodes =
        fault.nodes().isEmpty()
            ? trace.nodes()
            : fault.nodes().stream().map(trace.nodes()::get).toList();
    String text = new FaultPhrases(trace).of(fault);
    return (fault.actor().isEmpty() ? nodes.stream() : Stream.of(fault.actor()))
        .map(
            lane ->
                new Timeline.FaultSpan(
                    lane,
                    fault.asLived(),
                    micros(Math.max(origin, fault.start())),
                    micros(Math.min(end, fault.end())),
                    text));
  }

  /** Of each run of alike things in one lane, the first and the last. */
  private static <T> List<T> withoutRepeats(
      List<T> all, ToIntFunction<T> lane, Function<T, String> likeness) {
    List<String> kinds = all.stream().map(likeness).toList();
    return IntStream.range(0, all.size())
        .boxed()
        .collect(groupingBy(at -> lane.applyAsInt(all.get(at))))
        .values()
        .stream()
        .flatMap(positions -> endsOfRuns(positions, kinds))
        .sorted()
        .map(all::get)
        .toList();
  }

  private static Stream<Integer> endsOfRuns(List<Integer> positions, List<String> allKinds) {
    List<String> kinds = positions.stream().map(allKinds::get).toList();
    return IntStream.range(0, kinds.size())
        .filter(
            at ->
                at == 0
                    || at == kinds.size() - 1
                    || !kinds.get(at).equals(kinds.get(at - 1))
                    || !kinds.get(at).equals(kinds.get(at + 1)))
        .mapToObj(positions::get);
  }

  private static <T> List<T> lastOf(List<T> all, int most) {
    return all.subList(Math.max(0, all.size() - most), all.size());
  }

  private boolean isShown(long time) {
    return time >= origin && time <= end;
  }

  private @Nullable Long ifShown(long time) {
    return time <= end ? micros(time) : null;
  }

  private long micros(long time) {
    return (time - origin) / 1000;
  }
}
