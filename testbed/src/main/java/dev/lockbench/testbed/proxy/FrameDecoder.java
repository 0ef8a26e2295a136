package dev.lockbench.testbed.proxy;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.CorruptedFrameException;
import io.netty.handler.codec.TooLongFrameException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into frames. It keeps its place in an unfinished aggregate, so time is linear. */
final class FrameDecoder extends ByteToMessageDecoder {
  static final int MAX_DEPTH = 64;
  static final int MAX_LENGTH = 64 << 20;
  private static final int MAX_LINE = 64 << 10;

  private record Unfinished(char type, int size, List<Frame> items) {}

  private final boolean requests;
  private final Deque<Unfinished> unfinished = new ArrayDeque<>();

  /** Among requests, whatever does not start as an array is an inline command. */
  FrameDecoder(boolean requests) {
    this.requests = requests;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    Frame frame = next(in);
    while (frame != null && !unfinished.isEmpty()) {
      Unfinished parent = unfinished.element();
      parent.items().add(frame);
      frame =
          parent.items().size() < parent.size()
              ? null
              : new Frame.Aggregate(unfinished.pop().type(), parent.items());
    }
    if (frame != null) {
      out.add(frame);
    }
  }

  /** Null if more bytes are needed, or if an aggregate has just begun. */
  private @Nullable Frame next(ByteBuf in) {
    int start = in.readerIndex();
    String line = line(in);
    if (line == null) {
      return null;
    }
    if (requests && unfinished.isEmpty() && !line.startsWith("*")) {
      return new Frame.Inline(line);
    }
    if (line.isEmpty()) {
      throw new CorruptedFrameException("a value has no type");
    }
    char type = line.charAt(0);
    String rest = line.substring(1);
    if ("+-:_,#(".indexOf(type) >= 0 || ((type == '$' || type == '*') && rest.equals("-1"))) {
      return new Frame.Line(type, rest);
    }
    if ("$!=".indexOf(type) >= 0) {
      int length = length(rest);
      if (in.readableBytes() < length + 2) {
        in.readerIndex(start);
        return null;
      }
      String text = in.readCharSequence(length, StandardCharsets.ISO_8859_1).toString();
      if (in.readByte() != '\r' || in.readByte() != '\n') {
        throw new CorruptedFrameException("a string is longer than it said");
      }
      return new Frame.Blob(type, text);
    }
    if ("*~>%|".indexOf(type) < 0) {
      throw new CorruptedFrameException("unknown type " + type);
    }
    int size = length(rest) * (Frame.Aggregate.hasPairs(type) ? 2 : 1);
    if (size == 0) {
      return new Frame.Aggregate(type, List.of());
    }
    if (unfinished.size() == MAX_DEPTH) {
      throw new TooLongFrameException("nested deeper than " + MAX_DEPTH);
    }
    unfinished.push(new Unfinished(type, size, new ArrayList<>()));
    return null;
  }

  private static @Nullable String line(ByteBuf in) {
    int length = in.bytesBefore((byte) '\n');
    if (length < 0) {
      if (in.readableBytes() > MAX_LINE) {
        throw new TooLongFrameException("a line is longer than " + MAX_LINE + " bytes");
      }
      return null;
    }
    String line = in.readCharSequence(length, StandardCharsets.ISO_8859_1).toString();
    in.skipBytes(1);
    return line.endsWith("\r") ? line.substring(0, length - 1) : line;
  }

  private static int length(String digits) {
    try {
      int length = Integer.parseInt(digits);
      if (length < 0 || length > MAX_LENGTH) {
        throw new TooLongFrameException("length " + length + " is out of range");
      }
      return length;
    } catch (NumberFormatException e) {
      throw new CorruptedFrameException("not a length: " + digits, e);
    }
  }
}
