package dev.lockbench.linearizability.history;

/** One end of every call: its place among the history's entries, its line and its time. */
final class Moments {
  private final Column places = new Column();
  private final Column lines = new Column();
  private final Column timesHigh = new Column();
  private final Column timesLow = new Column();

  void set(int call, Moment moment) {
    places.set(call, moment.place());
    lines.set(call, moment.line());
    timesHigh.set(call, (int) (moment.time() >> Integer.SIZE));
    timesLow.set(call, (int) moment.time());
  }

  int place(int call) {
    return places.get(call);
  }

  Moment get(int call) {
    long high = (long) timesHigh.get(call) << Integer.SIZE;
    return new Moment(
        places.get(call), lines.get(call), high | Integer.toUnsignedLong(timesLow.get(call)));
  }
}
