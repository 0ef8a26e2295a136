package dev.lockbench.testbed.proxy;

import io.netty.buffer.ByteBuf;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One RESP2 or RESP3 value. Text is Latin-1, a char a byte, so that any bytes pass unchanged. */
public sealed interface Frame {
  void writeTo(ByteBuf out);

  /** The value as a person reads it. */
  String show();

  /** The text of a line or blob; empty for an aggregate. */
  default String text() {
    return "";
  }

  /** The members of an aggregate, a map's keys and values in turn; empty for anything else. */
  default List<Frame> items() {
    return List.of();
  }

  default boolean isError() {
    return false;
  }

  /** A value on one line: a status, error, number or null, or {@code $-1} and {@code *-1}. */
  record Line(char type, String text) implements Frame {
    @Override
    public void writeTo(ByteBuf out) {
      writeLine(out, type + text);
    }

    @Override
    public String show() {
      return type == '_' || type == '$' || type == '*' ? "nil" : decode(text);
    }

    @Override
    public boolean isError() {
      return type == '-';
    }
  }

  /** A value with its length in front: a string, an error or a verbatim string. */
  record Blob(char type, String text) implements Frame {
    @Override
    public void writeTo(ByteBuf out) {
      writeLine(out, type + Integer.toString(text.length()));
      writeLine(out, text);
    }

    @Override
    public String show() {
      return decode(text);
    }

    @Override
    public boolean isError() {
      return type == '!';
    }
  }

  /** An array, set, push, map or attribute. */
  record Aggregate(char type, List<Frame> items) implements Frame {
    static boolean hasPairs(char type) {
      return type == '%' || type == '|';
    }

    @Override
    public void writeTo(ByteBuf out) {
      writeLine(out, type + Integer.toString(hasPairs(type) ? items.size() / 2 : items.size()));
      items.forEach(item -> item.writeTo(out));
    }

    @Override
    public String show() {
      return items.stream().map(Frame::show).collect(Collectors.joining(" ", "[", "]"));
    }
  }

  /** A command typed as plain words, as telnet sends it. */
  record Inline(String line) implements Frame {
    @Override
    public void writeTo(ByteBuf out) {
      writeLine(out, line);
    }

    @Override
    public List<Frame> items() {
      return line.isBlank()
          ? List.of()
          : Arrays.stream(line.trim().split("\\s+"))
              .<Frame>map(word -> new Blob('$', word))
              .toList();
    }

    @Override
    public String show() {
      return decode(line);
    }
  }

  private static void writeLine(ByteBuf out, String text) {
    out.writeCharSequence(text, StandardCharsets.ISO_8859_1);
    out.writeByte('\r').writeByte('\n');
  }

  private static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
