package dev.lockbench.testbed.proxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.CorruptedFrameException;
import io.netty.handler.codec.TooLongFrameException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FrameDecoderTest {
  @Property(seed = "1", tries = 300)
  void anyFramesComeOutAsTheyWentInHoweverTheBytesArrive(
      @ForAll("streams") List<Frame> frames, @ForAll @IntRange(min = 1, max = 40) int chunk) {
    assertThat(decode(encode(frames), chunk, false)).isEqualTo(frames);
  }

  @Property(seed = "2", tries = 3000)
  void damagedBytesAreRefusedOrReadTheSameInAnyChunks(
      @ForAll("streams") List<Frame> frames, @ForAll long seed, @ForAll boolean requests) {
    Random random = new Random(seed);
    byte[] bytes = encode(frames);
    byte[] meaningful = "\r\n$*%|>-0129".getBytes(StandardCharsets.ISO_8859_1);
    for (int damage = random.nextInt(4); damage >= 0; damage--) {
      bytes[random.nextInt(bytes.length)] =
          random.nextBoolean()
              ? meaningful[random.nextInt(meaningful.length)]
              : (byte) random.nextInt();
    }

    Throwable refusal = catchThrowable(() -> decode(bytes, bytes.length, requests));

    if (refusal == null) {
      assertThat(decode(bytes, 1, requests)).isEqualTo(decode(bytes, bytes.length, requests));
    } else {
      assertThat(refusal)
          .isInstanceOfAny(CorruptedFrameException.class, TooLongFrameException.class);
    }
  }

  @Test
  void aRequestMayBePlainWords() {
    assertThat(decode(bytes("set  k v\r\n"), 3, true).get(0).items())
        .extracting(Frame::text)
        .containsExactly("set", "k", "v");
  }

  @Test
  void whatIsTooDeepOrTooLongIsRefusedBeforeItArrives() {
    for (String start :
        List.of(
            "*1\r\n".repeat(FrameDecoder.MAX_DEPTH + 1),
            "$" + (FrameDecoder.MAX_LENGTH + 1) + "\r\n",
            "+" + "x".repeat(70_000))) {
      assertThatThrownBy(() -> decode(bytes(start), 4096, false))
          .isInstanceOf(TooLongFrameException.class);
    }
  }

  @Provide
  Arbitrary<List<Frame>> streams() {
    return frames(3).list().ofMinSize(1).ofMaxSize(4);
  }

  private static Arbitrary<Frame> frames(int depth) {
    Arbitrary<Frame> lines =
        Combinators.combine(
                Arbitraries.of('+', '-', ':', ',', '#', '(', '_'),
                Arbitraries.strings().withCharRange(' ', '~').ofMaxLength(8))
            .as(Frame.Line::new);
    Arbitrary<Frame> blobs =
        Combinators.combine(
                Arbitraries.of('$', '!', '='),
                Arbitraries.strings()
                    .withCharRange((char) 0, (char) 255)
                    .withChars("\r\n")
                    .ofMaxLength(20))
            .as(Frame.Blob::new);
    Arbitrary<Frame> scalars =
        Arbitraries.oneOf(
            List.of(
                lines,
                blobs,
                Arbitraries.of(new Frame.Line('$', "-1"), new Frame.Line('*', "-1"))));
    if (depth == 0) {
      return scalars;
    }
    Arbitrary<Frame> aggregates =
        Combinators.combine(
                Arbitraries.of('*', '~', '>', '%', '|'), frames(depth - 1).list().ofMaxSize(4))
            .as(
                (type, items) ->
                    new Frame.Aggregate(
                        type,
                        Frame.Aggregate.hasPairs(type)
                            ? items.subList(0, items.size() / 2 * 2)
                            : items));
    return Arbitraries.oneOf(List.of(scalars, aggregates));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  private static byte[] encode(List<Frame> frames) {
    ByteBuf out = Unpooled.buffer();
    frames.forEach(frame -> frame.writeTo(out));
    return ByteBufUtil.getBytes(out);
  }

  private static List<Frame> decode(byte[] bytes, int chunk, boolean requests) {
    EmbeddedChannel channel = new EmbeddedChannel(new FrameDecoder(requests));
    channel.config().setAllocator(new UnpooledByteBufAllocator(false, true));
    for (int at = 0; at < bytes.length; at += chunk) {
      channel.writeInbound(Unpooled.copiedBuffer(bytes, at, Math.min(chunk, bytes.length - at)));
    }
    return channel.inboundMessages().stream().map(Frame.class::cast).toList();
  }
}
